import { stringify } from "csv-stringify/browser/esm/sync";
import { printable } from "../../core/text.ts";
import {
  type ClassMarks,
  type FailedTasks,
  failuresOf,
  nameTasks,
  percentOf,
  rounded,
  totalOf,
} from "./class-marks.ts";

const PARTIAL = "PARTIAL: the marking was stopped before its end.";

/**
 * Where a formula could start. A spreadsheet that splits at semicolons starts a cell after each, and pays no heed to
 * quotes that it meets in the middle of one.
 */
const FORMULA_START = /(^|;)(?=[\s"]*[-=+@＝＋－＠])/g;

/** A row for each student. The byte-order mark is how Excel tells UTF-8. */
export function toCsv(book: ClassMarks): string {
  const { taskNoun, tasks, students, unmarked, isPartial } = book;
  const inShort = ({ tasks, mark }: FailedTasks): string =>
    `${nameTasks(taskNoun, tasks)}: ${mark.comment.split("\n")[0]}`;
  const figures = [...tasks.map(({ title }, index) => `${index + 1}. ${title}`), "total", "percent"];
  const rows = [
    ...(isPartial ? [[PARTIAL]] : []),
    ["student", ...figures, "notes", "failures"],
    ...students.map((student) => [
      student.submission.student,
      ...student.marks.map(({ score }) => rounded(score)),
      rounded(totalOf(book, student)),
      rounded(percentOf(book, student), 2),
      student.notes.join(" "),
      failuresOf(student).map(inShort).join(" "),
    ]),
    ...unmarked.map(({ submission, cause }) => [
      submission.student,
      ...figures.map(() => ""),
      `Not marked. ${cause}`,
      "",
    ]),
  ];
  return stringify(rows, { bom: true, record_delimiter: "windows", quoted_match: /;/, cast: { string: keepAsText } });
}

/** Whether `toCsv` wrote this. */
export function isCsvOfMarks(text: string): boolean {
  const table = text.replace(/^\uFEFF/, "");
  return table.startsWith(PARTIAL) || /^student,.*,total,percent,notes,failures\r?\n/.test(table);
}

/** Tabs and line breaks are spelled out, and an apostrophe goes before whatever could be a formula. */
function keepAsText(text: string): string {
  return printable(text).replace(FORMULA_START, "$1'");
}
