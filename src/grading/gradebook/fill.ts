// The marks go into one column of the teacher's gradebook. Whoever gets none keeps their cell, and the teacher is told.

import { counted, printable } from "../../core/text.ts";
import { type ClassMarks, listNames, percentOf, rounded } from "../marks/class-marks.ts";
import type { Submission } from "../submissions/submission.ts";
import { type Enrolment, EXCUSED, NO_MARK } from "./layout.ts";
import { nameOf } from "./names.ts";
import { readNumber, writeNumber } from "./numbers.ts";
import type { Gradebook, Register } from "./register.ts";
import { type Row, readSheet, textAt, withCell, writeSheet } from "./sheet.ts";

/** What can be said of a student, in the order that the teacher reads it. */
const LISTS = {
  replaced: "An earlier mark was replaced",
  unreadable: "Handed in nothing that could be marked, so left as they were",
  absent: "Handed in nothing, so left as they were",
  excused: "Excused, so left as they were",
  locked: "Closed to marks in the gradebook, so left as they were",
  unmarked: "Not marked, so left as they were",
  twice: "More than one submission, so left as they were",
  unclear: "Could be more than one student, so not entered",
  stranger: "Not in the gradebook, so not entered",
  misnamed: "Not named as any student in the gradebook is, so not entered until it is renamed",
};

type Listing = readonly [list: keyof typeof LISTS, who: string];

export interface FilledRegister {
  readonly file: Uint8Array;
  /** Sentences for the teacher. */
  readonly notes: readonly string[];
}

export function fillRegister(register: Register, book: ClassMarks): FilledRegister {
  const { sheet, layout, column } = register;
  const students = new Map(book.students.map((each) => [each.submission.foundAs ?? each.submission.student, each]));
  const { handedIn, inDoubt, listings } = sortSubmissions(register);
  const marks = new Map<Row, number>();

  for (const enrolment of layout.enrolments) {
    const { row } = enrolment;
    const name = nameOf(register, enrolment);
    const before = textAt(row, column.index);
    const [submission, ...others] = handedIn.get(enrolment) ?? [];
    const student = submission && students.get(submission.student);
    if (EXCUSED.test(before)) listings.push(["excused", name]);
    else if (enrolment.isLocked || before === layout.closed) listings.push(["locked", name]);
    else if (others.length > 0) listings.push(["twice", name]);
    else if (submission && !student) listings.push(["unmarked", name]);
    else if (student?.isUnreadable) listings.push(["unreadable", name]);
    else if (student) {
      const mark = rounded((percentOf(book, student) * column.points) / 100, 2);
      marks.set(row, mark);
      if (!NO_MARK.test(before) && readNumber(before, sheet.decimalMark) !== mark) {
        listings.push(["replaced", `${name} (${before}, now ${writeNumber(mark, sheet.decimalMark)})`]);
      }
    } else if (!inDoubt.has(enrolment)) listings.push(["absent", name]);
  }

  const share = `${marks.size} of ${counted(layout.enrolments.length, "student")}`;
  const done = `${column.isNew ? "Added" : "Filled"} "${column.title}" for ${share}, out of ${counted(column.points, "point")}.`;
  return { file: writeMarks(register, marks), notes: [done, ...toSentences(listings)].map(printable) };
}

/** Names those whose mark in an `earlier` filled copy is in neither the gradebook nor the `later` copy. */
export function findLostMarks(register: Register, earlier: Uint8Array, later: Uint8Array): string[] {
  const { sheet, layout, column } = register;
  const earlierRows = readSheet(earlier).rows;
  const laterRows = readSheet(later).rows;
  return layout.enrolments.flatMap((enrolment) => {
    const markIn = (rows: readonly Row[]): string =>
      textAt(rows[sheet.rows.indexOf(enrolment.row)] ?? [], column.index);
    const isKept = ["", markIn(sheet.rows), markIn(laterRows)].includes(markIn(earlierRows));
    return isKept
      ? []
      : printable(`${nameOf(register, enrolment)} (${markIn(earlierRows)}, now ${markIn(laterRows) || "none"})`);
  });
}

/** Says, before any marking, who in the gradebook has no work, and whose work has no row. */
export function callRoll(gradebook: Gradebook): string[] {
  const { handedIn, inDoubt, listings } = sortSubmissions(gradebook);
  for (const enrolment of gradebook.layout.enrolments) {
    const count = handedIn.get(enrolment)?.length ?? 0;
    if (count > 1) listings.push(["twice", nameOf(gradebook, enrolment)]);
    if (count === 0 && !inDoubt.has(enrolment)) listings.push(["absent", nameOf(gradebook, enrolment)]);
  }
  return toSentences(listings).map(printable);
}

/** Gives each submission to its owners, or lists it. */
function sortSubmissions({ layout, owners }: Gradebook): {
  handedIn: Map<Enrolment, Submission[]>;
  inDoubt: Set<Enrolment>;
  listings: Listing[];
} {
  const handedIn = new Map<Enrolment, Submission[]>();
  const inDoubt = new Set<Enrolment>();
  const listings: Listing[] = [];
  for (const [submission, { enrolments, isGroup }] of owners) {
    if (enrolments.length === 0)
      listings.push([layout.findOwners(submission) ? "stranger" : "misnamed", submission.student]);
    else if (enrolments.length === 1 || isGroup) {
      for (const enrolment of enrolments) handedIn.set(enrolment, [...(handedIn.get(enrolment) ?? []), submission]);
    } else {
      listings.push(["unclear", submission.student]);
      for (const enrolment of enrolments) inDoubt.add(enrolment);
    }
  }
  return { handedIn, inDoubt, listings };
}

function writeMarks({ sheet, layout, column }: Register, marks: ReadonlyMap<Row, number>): Uint8Array {
  const texts = new Map<Row, string>();
  if (column.isNew) {
    texts.set(layout.headings, column.title);
    for (const { row } of layout.enrolments) texts.set(row, "");
  }
  for (const [row, mark] of marks) texts.set(row, writeNumber(mark, sheet.decimalMark));
  const rows = sheet.rows.map((row) => {
    const text = texts.get(row);
    return text === undefined ? row : withCell(sheet, row, column.index, text);
  });
  return writeSheet({ ...sheet, rows });
}

function toSentences(listings: readonly Listing[]): string[] {
  return Object.entries(LISTS).flatMap(([list, words]) => {
    const names = listings.filter(([other]) => other === list).map(([, who]) => who);
    return names.length > 0 ? `${words}: ${listNames(names)}.` : [];
  });
}
