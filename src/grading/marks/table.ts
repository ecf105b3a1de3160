import stringWidth from "string-width";
import { counted, printable } from "../../core/text.ts";
import {
  type ClassMarks,
  failuresOf,
  listNames,
  mean,
  nameTasks,
  outOf100,
  ownTitle,
  type Student,
  shareOf,
  taskMeans,
} from "./class-marks.ts";

/** Scores out of 100, then what each column is, then what went wrong. Scores that scroll off a screen come again. */
export function toTable(book: ClassMarks, screenRows = Number.POSITIVE_INFINITY): string {
  const { title, taskNoun, tasks, students, unmarked, isPartial, copies, notes } = book;
  const share = `${students.length} of ${counted(students.length + unmarked.length, "student")}`;
  const scores = [...(isPartial ? [`PARTIAL: the marking was stopped after ${share}.`] : []), ...scoreLines(book)];
  const sections = [
    [title],
    scores,
    tasks.flatMap((task, index) =>
      ownTitle(book, index + 1) ? `${nameTasks(taskNoun, [index + 1])}: ${task.title}` : [],
    ),
    ...students.map((student) => remarks(book, student)),
    copies.map((likeness) => `Alike: ${listNames(likeness.students)}. ${likeness.summary}`),
    notes,
  ].filter((lines) => lines.length > 0);
  if (sections.flat().length + sections.length > screenRows) sections.push(scores);
  return sections.map((lines) => lines.map(printable).join("\n")).join("\n\n");
}

function scoreLines(book: ClassMarks): string[] {
  const { tasks, students, unmarked } = book;
  const shares = students.map((student) => shareOf(book, student));
  const rows = [
    ["Student", ...tasks.map((_, index) => String(index + 1)), "  Mark"],
    ...students.map(({ submission, marks }, index) => {
      const scores = marks.map(({ score }) => score);
      return scoreRow(printable(submission.student), scores, shares[index]);
    }),
    ...unmarked.map(({ submission }) => [printable(submission.student), "  not marked"]),
    ...(students.length > 1 ? [scoreRow("Mean", taskMeans(book), mean(shares))] : []),
  ];
  const nameWidth = rows.reduce((widest, [name = ""]) => Math.max(widest, stringWidth(name)), 0);
  return rows.map(([name = "", ...cells]) => {
    const padding = " ".repeat(nameWidth - stringWidth(name));
    return name + padding + cells.map((cell) => cell.padStart(4)).join("");
  });
}

function scoreRow(name: string, scores: readonly number[], share = 0): string[] {
  return [name, ...scores.map((score) => String(outOf100(score))), `${outOf100(share)}%`.padStart(6)];
}

function remarks(book: ClassMarks, student: Student): string[] {
  const failures = failuresOf(student).map(({ tasks, mark }, nth) => {
    // A class's commands would bury its marks, so each student has just their first. The report has them all.
    const command = nth === 0 || book.students.length === 1 ? mark.command : undefined;
    return `${nameTasks(book.taskNoun, tasks)}: ${[mark.comment, command ?? []].flat().join("\n")}`;
  });
  const lines = [...student.notes, ...failures].flatMap((text) => text.replaceAll("\n", "\n  ").split("\n"));
  const heading = `${student.submission.student} (${outOf100(shareOf(book, student))}%)`;
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}
