import { stringify } from "csv-stringify/sync";
import { printable } from "../../core/text.ts";
import { type FailedTasks, failuresOf, type Gradebook, nameTasks, percentOf, rounded, totalOf } from "./gradebook.ts";

/** A row for each student. The byte-order mark is how Excel tells UTF-8. */
export function toCsv(book: Gradebook): string {
  const { taskNoun, tasks, students } = book;
  const inShort = ({ tasks, mark }: FailedTasks): string =>
    `${nameTasks(taskNoun, tasks)}: ${mark.comment.split("\n")[0]}`;
  const heading = [
    "student",
    ...tasks.map(({ title }, index) => `${index + 1}. ${title}`),
    "total",
    "percent",
    "notes",
    "failures",
  ];
  const rows = students.map((student) => [
    printable(student.submission.student),
    ...student.marks.map(({ score }) => rounded(score)),
    rounded(totalOf(book, student)),
    rounded(percentOf(book, student), 2),
    printable(student.notes.join(" ")),
    printable(failuresOf(student).map(inShort).join(" ")),
  ]);
  return stringify([heading, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    // Where a spreadsheet splits at semicolons, what follows one must not become a cell, and so a formula.
    quoted_match: /;/,
  });
}
