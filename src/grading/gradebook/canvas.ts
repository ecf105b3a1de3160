// The export of Canvas's gradebook. Under the headings may come a row of posting policies, and then one of points.

import { type Column, enrolmentOf, type Layout, nameIn } from "./layout.ts";
import { indexEnrolments } from "./matching.ts";
import { readNumber } from "./numbers.ts";
import { columnOf, type Row, type Sheet, textAt } from "./sheet.ts";

const ASSIGNMENT_ID = /\s*\(\d+\)$/;
const ANONYMOUS =
  "Canvas takes no marks for it while it is anonymous. Turn anonymous grading off, then download the submissions and export the gradebook again.";

export function readCanvas(sheet: Sheet): Layout | undefined {
  const headings = sheet.rows.find(isHeadings);
  if (!headings) return undefined;
  const id = columnOf(headings, /^ID$/i);
  const below = sheet.rows.slice(sheet.rows.indexOf(headings) + 1);
  const possible = below.find((row) => columnOf(row, /^Points\sPossible$/i) >= 0) ?? [];
  const policies = below.find((row) => columnOf(row, /^Manual Posting/) >= 0) ?? [];

  const columns = headings.flatMap((_, index): Column[] => {
    const heading = textAt(headings, index);
    const points = readNumber(textAt(possible, index), sheet.decimalMark);
    // A total says "(read only)" there, in the teacher's language.
    const isAssignment = textAt(possible, index) ? points !== undefined : ASSIGNMENT_ID.test(heading);
    const obstacle = textAt(policies, index).includes("(") ? ANONYMOUS : undefined;
    return isAssignment ? [{ index, title: heading.replace(ASSIGNMENT_ID, ""), points, obstacle }] : [];
  });
  if (columns.length === 0) return undefined;

  const names = [columnOf(headings, NAME), columnOf(headings, /^FirstName$/i)];
  const enrolments = below
    .filter((row) => textAt(row, id))
    .map((row) => enrolmentOf(row, nameIn(row, names), textAt(row, id)));
  // A tool that took the IDs for numbers may have given them decimals.
  const withId = indexEnrolments(enrolments, ({ row }) => [textAt(row, id).replace(/[.,]0+$/, "")]);
  return {
    headings,
    enrolments,
    columns,
    closed: "N/A",
    findOwners: ({ account }) => (account?.system === "canvas" ? { enrolments: withId(account.id) } : undefined),
    advice: "Export it from the course that the submissions came from, with anonymous grading off.",
  };
}

const NAME = /^(Student|LastName)$/i;

function isHeadings(row: Row): boolean {
  return columnOf(row, NAME) >= 0 && columnOf(row, /^ID$/i) >= 0;
}
