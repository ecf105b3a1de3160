import { defined } from "../../core/errors.ts";
import { type Gradebook, rounded, totalOf } from "./gradebook.ts";

/** The first student's results.json: https://gradescope-autograders.readthedocs.io/en/latest/specs/ */
export function toGradescope(book: Gradebook): string {
  const { tasks, students, notes } = book;
  const student = defined(students[0]);
  const results = {
    score: rounded(totalOf(book, student)),
    output: [...student.notes, ...notes].join("\n"),
    tests: student.marks.map(({ score, feedback: { comment } }, index) => ({
      number: String(index + 1),
      name: tasks[index]?.title,
      score: rounded(score),
      max_score: 1,
      output: comment,
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
