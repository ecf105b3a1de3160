// The download of Blackboard's Grade Center, where a heading reads "HW 2 [Total Pts: 20 Score] |1344237".

import { type Column, enrolmentOf, type Layout, nameIn } from "./layout.ts";
import { indexEnrolments } from "./matching.ts";
import { readNumber } from "./numbers.ts";
import { columnOf, type Sheet, textAt } from "./sheet.ts";

/** A calculated column has "up to" before its points, and so does not fit. */
const HEADING = /^(?<title>.*?)\s*\[[^[:]*:\s*(?<points>\d[\d.,]*)\s*(?<display>[^[]*)\]\s*\|\d+$/;
const NOT_POINTS = "It does not show points. Set its primary display to Score, and download it again.";

export function readBlackboard(sheet: Sheet): Layout | undefined {
  const headings = sheet.rows.find((row) => columnOf(row, HEADING) >= 0);
  if (!headings) return undefined;

  const columns = headings.flatMap((_, index): Column[] => {
    const { title, points: total = "", display = "" } = HEADING.exec(textAt(headings, index))?.groups ?? {};
    const points = readNumber(total, sheet.decimalMark);
    const showsPoints = display === "Percentage" ? points === 100 : !/Letter|Text|Complete/.test(display);
    return title === undefined ? [] : [{ index, title, points, obstacle: showsPoints ? undefined : NOT_POINTS }];
  });

  // In any language, a download starts with the last name, the first name and the username.
  const headed = columnOf(headings, /^Username$/i);
  const username = headed < 0 ? 2 : headed;
  const rows = sheet.rows.slice(sheet.rows.indexOf(headings) + 1).filter((row) => textAt(row, username));
  const names = headed < 0 ? [0, 1] : [columnOf(headings, /^Last Name$/i), columnOf(headings, /^First Name$/i)];
  const enrolments = rows.map((row) => enrolmentOf(row, nameIn(row, names), textAt(row, username)));
  const withUsername = indexEnrolments(enrolments, ({ row }) => [textAt(row, username).toLowerCase()]);
  return {
    headings,
    enrolments,
    columns,
    findOwners: ({ account }) =>
      account?.system === "blackboard" ? { enrolments: withUsername(account.id.toLowerCase()) } : undefined,
    advice: "Download it from the course that the submissions came from.",
  };
}
