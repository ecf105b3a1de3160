// What every kind of gradebook is boiled down to.

import type { Submission } from "../submissions/submission.ts";
import { type Row, textAt } from "./sheet.ts";

/** What a cell for a mark may say in place of one. */
export const EXCUSED = /^(EX|Excused|Exempt(ed)?)$/i;
export const NO_MARK = /^(|-|Needs Grading.*|In Progress.*)$/i;

/** A student of the class, with their row. */
export interface Enrolment {
  readonly row: Row;
  readonly name: string;
  /** The name is from a column of names. Otherwise it is only something that tells the row. */
  readonly isNamed: boolean;
  readonly isLate?: boolean;
  /** The system would not take a mark for this student. */
  readonly isLocked?: boolean;
}

/** `standIn` is what the student is called if the row has no name. */
export function enrolmentOf(row: Row, name: string, standIn: string): Enrolment {
  return { row, name: name || standIn, isNamed: name !== "" };
}

/** Joins the parts of a name that stand in these columns, as in "Díaz, José". */
export function nameIn(row: Row, columns: readonly number[], separator = ", "): string {
  return columns.flatMap((index) => textAt(row, index) || []).join(separator);
}

/** A column for marks. */
export interface Column {
  readonly index: number;
  /** Its heading, without what the system adds to the teacher's words. */
  readonly title: string;
  readonly points?: number | undefined;
  /** Why the system would not take a number there, and what to do about it. */
  readonly obstacle?: string | undefined;
}

/** Whom a submission is from. */
export interface Owners {
  readonly enrolments: readonly Enrolment[];
  /** The enrolments share the submission. Otherwise, more than one enrolment means that its owner is not known. */
  readonly isGroup?: boolean;
}

export interface Layout {
  readonly headings: Row;
  readonly enrolments: readonly Enrolment[];
  readonly columns: readonly Column[];
  /** A column may be added, since none is waiting to be filled. */
  readonly takesNewColumn?: boolean;
  /** What a cell says that must not be given a mark, besides that the student is excused. */
  readonly closed?: string;
  /** Gives nothing where the system has no way to tell, and the name must do. */
  findOwners(submission: Submission): Owners | undefined;
  /** What to check when no submission is of anybody here. */
  readonly advice: string;
}
