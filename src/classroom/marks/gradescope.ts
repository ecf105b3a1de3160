import { defined } from "../../core/errors.ts";
import { type Gradebook, rounded, totalOf } from "./gradebook.ts";

/** The first student's results.json: https://gradescope-autograders.readthedocs.io/en/latest/specs/ */
export function toGradescope({ tasks, students, notes }: Gradebook): string {
  const student = defined(students[0]);
  const results = {
    score: rounded(totalOf(student)),
    output: [...student.notes, ...notes].join("\n"),
    tests: student.marks.map(({ score, comment }, index) => ({
      number: String(index + 1),
      name: tasks[index],
      score: rounded(score),
      max_score: 1,
      output: comment,
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
