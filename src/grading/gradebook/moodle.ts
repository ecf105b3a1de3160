// The grading worksheet of one Moodle assignment. It is in the teacher's language, so its shape says more than its headings.

import type { Submission } from "../submissions/submission.ts";
import { type Enrolment, enrolmentOf, type Layout, type Owners } from "./layout.ts";
import { foldName, indexEnrolments } from "./matching.ts";
import { readNumber } from "./numbers.ts";
import { columnOf, type Row, type Sheet, textAt } from "./sheet.ts";

const SCALE = "It is marked on a scale of words. Set the assignment's grade type to Point, and download it again.";
const MAXIMUM = /^(Maximum grade|Scale)$/i;
const IDENTIFIER = /^Identifier$/i;

export function readMoodle(sheet: Sheet, submissions: readonly Submission[]): Layout | undefined {
  const english = sheet.rows.find((row) => columnOf(row, IDENTIFIER) >= 0 && columnOf(row, MAXIMUM) >= 0);
  const headings = english ?? sheet.rows[0] ?? [];
  const identifier = english ? columnOf(english, IDENTIFIER) : 0;
  // It says "Participant 123", or the like.
  const idOf = (row: Row): string => /^\D+(\d+)$/.exec(textAt(row, identifier))?.[1] ?? "";
  const rows = sheet.rows.slice(sheet.rows.indexOf(headings) + 1).filter(idOf);
  const numbersIn = (column: number): Set<number | undefined> =>
    new Set(rows.map((row) => readNumber(textAt(row, column), sheet.decimalMark)));

  // In another language, the grade comes just before the last column that has one number all the way down.
  const ids = new Set(rows.map(idOf));
  if (!english && !submissions.some(({ account }) => account?.system === "moodle" && ids.has(account.id)))
    return undefined;
  const isConstant = (column: number): boolean => numbersIn(column).size === 1 && !numbersIn(column).has(undefined);
  const maximum = english ? columnOf(english, MAXIMUM) : [...headings.keys()].findLastIndex(isConstant);
  const index = english ? columnOf(english, /^Grade$/i) : maximum - 1;
  if (index < 0) return undefined;

  const points = [...numbersIn(maximum)].find(Boolean);
  const obstacle = /^Scale$/i.test(textAt(headings, maximum)) ? SCALE : undefined;
  const name = columnOf(headings, /name|nom|naam/i);
  const status = columnOf(headings, /^Status$/i);
  const changeable = columnOf(headings, /^Grade can be changed$/i);
  const enrolments = rows.map((row) => ({
    ...enrolmentOf(row, textAt(row, name), textAt(row, identifier)),
    isLate: /\blate\b/.test(textAt(row, status)),
    isLocked: textAt(row, changeable) === "No",
  }));
  return {
    headings,
    enrolments,
    columns: [{ index, title: textAt(headings, index), points, obstacle }],
    findOwners: ownersAmong(enrolments, idOf, columnOf(headings, /^Gr(ou|oe|u)p/i)),
    advice: "Moodle numbers students anew for each assignment, so download the grading worksheet of this one.",
  };
}

/** A group's work comes once under the group's name and number, or in an older Moodle once for each member. */
function ownersAmong(
  enrolments: readonly Enrolment[],
  idOf: (row: Row) => string,
  group: number,
): (submission: Submission) => Owners | undefined {
  const groupOf = ({ row }: Enrolment): string => foldName(textAt(row, group));
  const inGroup = indexEnrolments(enrolments, (enrolment) => [groupOf(enrolment)]);
  const withId = indexEnrolments(enrolments, ({ row }) => [idOf(row)]);
  const withText = indexEnrolments(enrolments, ({ row }) => row.map(({ text }) => foldName(text)));
  return ({ student, account }) => {
    if (account?.system !== "moodle") return undefined;
    const members = inGroup(foldName(student));
    if (members.length > 0) return { enrolments: members, isGroup: true };
    // A group's number may by chance be that of a student outside it, and its column's heading may be unknown.
    const named = withText(foldName(student));
    const fits = (enrolment: Enrolment): boolean =>
      foldName(student).startsWith(groupOf(enrolment)) && (named.length === 0 || named.includes(enrolment));
    return { enrolments: withId(account.id).filter(fits) };
  };
}
