// The grading worksheet of one Moodle assignment. It is in the teacher's language, so its shape says more than its headings.

import type { Submission } from "../submissions/submission.ts";
import type { Entry, Layout, Owners } from "./layout.ts";
import { foldName, indexEntries } from "./matching.ts";
import { columnOf, type Row, readNumber, type Sheet, textAt } from "./sheet.ts";

const SCALE = "It is marked on a scale of words. Set the assignment's grade type to Point, and download it again.";

export function readMoodle(sheet: Sheet, submissions: readonly Submission[]): Layout | undefined {
  const headings = sheet.rows.find(isInEnglish) ?? sheet.rows[0] ?? [];
  const rows = sheet.rows.slice(sheet.rows.indexOf(headings) + 1).filter(idOf);
  const maximum = findMaximum(sheet, headings, rows, submissions);
  if (maximum < 1) return undefined;

  // The grade always comes just before its maximum.
  const index = maximum - 1;
  const points = readNumber(sheet, textAt(rows[0] ?? [], maximum));
  const obstacle = /^Scale$/i.test(textAt(headings, maximum)) ? SCALE : undefined;
  const name = columnOf(headings, /name|nom|naam/i);
  const status = columnOf(headings, /^Status$/i);
  const changeable = columnOf(headings, /^Grade can be changed$/i);
  const entries = rows.map((row) => ({
    row,
    name: textAt(row, name) || textAt(row, 0),
    isLate: /\blate\b/.test(textAt(row, status)),
    isLocked: textAt(row, changeable) === "No",
  }));
  return {
    headings,
    entries,
    columns: [{ index, title: textAt(headings, index), points, obstacle }],
    findOwners: ownersAmong(entries, columnOf(headings, /^Gr(ou|oe|u)p/i)),
    advice: "Moodle numbers students anew for each assignment, so download the grading worksheet of this one.",
  };
}

function isInEnglish(headings: Row): boolean {
  return columnOf(headings, /^Identifier$/i) === 0;
}

/** The first cell is "Participant 123", or the like. */
function idOf(row: Row): string {
  return /^\D+(\d+)$/.exec(textAt(row, 0))?.[1] ?? "";
}

/** In another language, the maximum is the last column that has one number all the way down. */
function findMaximum(sheet: Sheet, headings: Row, rows: readonly Row[], submissions: readonly Submission[]): number {
  if (isInEnglish(headings)) return columnOf(headings, /^(Maximum grade|Scale)$/i);
  const ids = new Set(rows.map(idOf));
  if (!submissions.some(({ account }) => account?.system === "moodle" && ids.has(account.id))) return -1;
  return headings.findLastIndex((_, column) => {
    const [number, ...others] = new Set(rows.map((row) => readNumber(sheet, textAt(row, column))));
    return number !== undefined && others.length === 0;
  });
}

/** A group's work comes once under the group's name and number, or in an older Moodle once for each member. */
function ownersAmong(entries: readonly Entry[], group: number): (submission: Submission) => Owners | undefined {
  const groupOf = ({ row }: Entry): string => foldName(textAt(row, group));
  const inGroup = indexEntries(entries, (entry) => [groupOf(entry)]);
  const withId = indexEntries(entries, ({ row }) => [idOf(row)]);
  return ({ student, account }) => {
    if (account?.system !== "moodle") return undefined;
    const members = inGroup(foldName(student));
    if (members.length > 0) return { entries: members, isGroup: true };
    // A group's number may by chance be that of a student outside it.
    return { entries: withId(account.id).filter((entry) => foldName(student).startsWith(groupOf(entry))) };
  };
}
