// Any other table of students: the teacher's own, or GitHub Classroom's roster.

import { defined } from "../../core/errors.ts";
import type { Submission } from "../submissions/submission.ts";
import {
  type Column,
  type Enrolment,
  EXCUSED,
  enrolmentOf,
  type Layout,
  NO_MARK,
  nameIn,
  type Owners,
} from "./layout.ts";
import { indexEnrolments } from "./matching.ts";
import { readNumber } from "./numbers.ts";
import { best, columnOf, isBlank, type Row, type Sheet, textAt } from "./sheet.ts";

/** These headings say who a student is, so their columns never take marks, even if they are blank or all numbers. */
const IDENTITY = /^(student|identifier)$|(^|[\s_-])(id|number|no\.?|(user|sur|first|last)?name|e-?mail)$/i;
const NAME = /(?<!user|_)name$|^(student|(first|last)_name)$/i;
const SURNAME = /^(last|sur|family)/i;
const WORDS = /\p{L}/u;
const FOR_MARKS = /\b(mark|grade|score|point)s?(\b|_)/i;

export function readClassList(sheet: Sheet, submissions: readonly Submission[]): Layout {
  const filled = sheet.rows.filter((row) => !isBlank(row));
  const widthOf = (row: Row): number => row.filter(({ text }) => text.trim()).length;
  // A title above the table is far narrower than its headings.
  const widest = widthOf(best(filled, widthOf));
  const headings = defined(filled.find((row) => 2 * widthOf(row) > widest));
  const rows = filled.slice(filled.indexOf(headings) + 1);

  const textsIn = ({ index }: Column): string[] => rows.map((row) => textAt(row, index));
  const isUnmarked = (text: string): boolean => NO_MARK.test(text) || EXCUSED.test(text);
  const isNumber = (text: string): boolean => readNumber(text, sheet.decimalMark) !== undefined;
  const isWaiting = (column: Column): boolean => FOR_MARKS.test(column.title) || textsIn(column).every(isUnmarked);
  const columns = headings
    .map((_, index) => ({ index, title: textAt(headings, index) }))
    .filter(({ title }) => title && !IDENTITY.test(title))
    .filter((column) => isWaiting(column) || textsIn(column).some((text) => isUnmarked(text) || isNumber(text)));
  const enrolments = rows.map((row) => readEnrolment(row, headings));
  const github = columnOf(headings, /^github_username$/);
  return {
    headings,
    enrolments,
    columns,
    takesNewColumn: !columns.some(isWaiting),
    findOwners: github < 0 ? () => undefined : ownersOfRepositories(enrolments, github, submissions),
    advice: "It needs a column with the names of the students' files or folders.",
  };
}

/** A student is called by the columns of names, or else by the first words in the row. */
function readEnrolment(row: Row, headings: Row): Enrolment {
  const texts = row.map((_, index) => textAt(row, index));
  const named = [...texts.keys()].filter((at) => WORDS.test(textAt(row, at)) && NAME.test(textAt(headings, at)));
  const isSurnameFirst = SURNAME.test(textAt(headings, named[0] ?? 0));
  const name = nameIn(row, named, isSurnameFirst ? ", " : " ");
  return enrolmentOf(row, name, texts.find((text) => WORDS.test(text)) ?? textAt(row, 0));
}

/** A repository is named "assignment-username". The assignment's name is whichever start leaves the most usernames. */
function ownersOfRepositories(
  enrolments: readonly Enrolment[],
  github: number,
  submissions: readonly Submission[],
): (submission: Submission) => Owners | undefined {
  const withUsername = indexEnrolments(enrolments, ({ row }) => [textAt(row, github).toLowerCase()]);
  const ownersAfter = (start: string, { student }: Submission): readonly Enrolment[] =>
    student.startsWith(start) ? withUsername(student.slice(start.length).toLowerCase()) : [];
  const starts = submissions.flatMap(({ student }) =>
    [...student.matchAll(/-/g)].map(({ index }) => student.slice(0, index + 1)),
  );
  const start = best(
    ["", ...new Set(starts)],
    (start) => submissions.filter((one) => ownersAfter(start, one).length > 0).length,
  );
  return (submission) => {
    const enrolments = ownersAfter(start, submission);
    return enrolments.length > 0 ? { enrolments } : undefined;
  };
}
