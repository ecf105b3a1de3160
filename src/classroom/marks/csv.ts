import { stringify } from "csv-stringify/sync";
import { printable } from "../../core/text.ts";
import { type Gradebook, percentOf, rounded, totalOf } from "./gradebook.ts";

/** A row for each student. The byte-order mark is how Excel tells UTF-8. */
export function toCsv({ tasks, students }: Gradebook): string {
  const heading = ["student", ...tasks.map((title, index) => `${index + 1}. ${title}`), "total", "percent", "notes"];
  const rows = students.map((student) => [
    printable(student.name),
    ...student.marks.map(({ score }) => rounded(score)),
    rounded(totalOf(student)),
    rounded(percentOf(student), 1),
    student.notes.join(" "),
  ]);
  return stringify([heading, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_string: true,
  });
}
