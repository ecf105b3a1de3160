// Gradescope's results.json: https://gradescope-autograders.readthedocs.io/en/latest/specs/

import { printableLines } from "../../core/text.ts";
import { type ClassMarks, failuresOf, nameTasks, noticesOf, rounded, totalOf } from "./class-marks.ts";

/** What a student is shown. */
interface Results {
  readonly score: number;
  readonly output: string;
  readonly tests: readonly object[];
}

const NOT_MARKED =
  "Your work could not be marked, through no fault of yours, so this 0 is not your mark. Please tell your teacher.";
const NOT_YET = "Your work could not be marked as it is, so this 0 is not your mark.";

/** The first student's results. They see their feedback, and only the teacher sees the rest. */
export function toGradescope(book: ClassMarks): string {
  const { taskNoun, tasks, students, unmarked, notes } = book;
  const notices = noticesOf(book);
  const [student] = students;
  const mendable = unmarked.find(({ isMendable }) => isMendable);
  if (mendable) return write({ score: 0, output: printableLines(`${NOT_YET} ${mendable.cause}`), tests: [] }, "");
  if (!student) return toGradescopeFailure([...unmarked.map(({ cause }) => cause), ...notices].join("\n\n"));
  const tests = tasks.map(({ title, weight }, index) => ({
    number: String(index + 1),
    name: printableLines(title),
    score: rounded(weight * (student.marks[index]?.score ?? 0)),
    max_score: rounded(weight),
    output: printableLines(student.marks[index]?.feedback.comment ?? ""),
    visibility: "visible",
  }));
  const failures = failuresOf(student).map(({ tasks, mark }) =>
    [`${nameTasks(taskNoun, tasks)}: ${mark.comment}`, mark.command ?? []].flat().join("\n"),
  );
  const output = printableLines([...student.notes, ...notes].join("\n"));
  return write({ score: rounded(totalOf(book, student)), output, tests }, [...notices, ...failures].join("\n\n"));
}

/** For a run that gave no mark. Its cause may name the teacher's files, so the student is not told it. */
export function toGradescopeFailure(cause: string): string {
  return write({ score: 0, output: NOT_MARKED, tests: [] }, cause);
}

function write({ score, output, tests }: Results, forTeacher: string): string {
  // A hidden test is never shown to a student. Unlike one that is shown later, it does not withhold their total.
  const hidden = {
    name: "For the teacher",
    score: 0,
    max_score: 0,
    output: printableLines(forTeacher),
    visibility: "hidden",
  };
  const results = {
    score,
    output,
    // Left to itself, Gradescope reads this output as HTML.
    output_format: "text",
    // The command's own table tells of unseen boards.
    stdout_visibility: "hidden",
    tests: forTeacher ? [...tests, hidden] : tests,
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
