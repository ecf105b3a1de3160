import { printable } from "../../core/text.ts";
import {
  failuresOf,
  type Gradebook,
  mean,
  nameTasks,
  ownTitle,
  percentOf,
  type Student,
  taskMeans,
} from "./gradebook.ts";

/** Scores out of 100, then what each column is, then what went wrong. Scores that scroll off a screen come again. */
export function toTable(book: Gradebook, screenRows = Number.POSITIVE_INFINITY): string {
  const { title, taskNoun, tasks, students, notes } = book;
  const scores = scoreLines(book);
  const sections = [
    [title],
    scores,
    tasks.flatMap((task, index) => (ownTitle(book, index + 1) ? `${nameTasks(taskNoun, [index + 1])}: ${task}` : [])),
    ...students.map((student) => remarks(student, taskNoun)),
    notes,
  ].filter((lines) => lines.length > 0);
  if (sections.flat().length + sections.length > screenRows) sections.push(scores);
  return sections.map((lines) => lines.map(printable).join("\n")).join("\n\n");
}

function scoreLines(book: Gradebook): string[] {
  const { tasks, students } = book;
  const rows = [
    ["Student", ...tasks.map((_, index) => String(index + 1)), "  Mark"],
    ...students.map(({ name, marks }) =>
      scoreRow(
        printable(name),
        marks.map(({ score }) => score),
      ),
    ),
    ...(students.length > 1 ? [scoreRow("Mean", taskMeans(book))] : []),
  ];
  const nameWidth = rows.reduce((widest, [name = ""]) => Math.max(widest, name.length), 0);
  return rows.map(([name = "", ...cells]) => name.padEnd(nameWidth) + cells.map((cell) => cell.padStart(4)).join(""));
}

function scoreRow(name: string, scores: readonly number[]): string[] {
  return [name, ...scores.map((score) => (100 * score).toFixed(0)), `${(100 * mean(scores)).toFixed(0)}%`.padStart(6)];
}

function remarks(student: Student, taskNoun: string): string[] {
  const failures = failuresOf(student).map(
    ({ tasks, mark }) => `${nameTasks(taskNoun, tasks)}: ${[mark.comment, mark.command ?? []].flat().join("\n")}`,
  );
  const lines = [...student.notes, ...failures].flatMap((text) => text.replaceAll("\n", "\n  ").split("\n"));
  const heading = `${student.name} (${percentOf(student).toFixed(0)}%)`;
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}
