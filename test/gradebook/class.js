import { readFileSync } from "node:fs";
import { decode } from "../../src/format/decode.ts";
import { fillRegister } from "../../src/grading/gradebook/fill.ts";
import { openRegister } from "../../src/grading/gradebook/register.ts";

export const fixture = (name) => readFileSync(new URL(`../cases/gradebooks/${name}`, import.meta.url));

/** Someone with no score is unmarked. */
export const from = (student, score, account) => ({ submission: { student, files: [], source: "", account }, score });

export function bookOf(people, more = {}) {
  const markOf = (score) => ({ score, comment: "", failed: false, timedOut: false, feedback: { comment: "" } });
  return {
    ...{ title: "Week 1", taskNoun: "level", tasks: [{ title: "Walls", weight: 3 }] },
    ...{ notes: [], notices: [], copies: [], late: [], isPartial: false },
    students: people.flatMap(({ score, ...rest }) =>
      score === undefined ? [] : { ...rest, marks: [markOf(score)], notes: [] },
    ),
    unmarked: people.flatMap(({ submission, score }) =>
      score === undefined ? { submission, cause: "Java is not installed." } : [],
    ),
    ...more,
  };
}

/** Fills a gradebook, and gives the lines that changed. */
export function fill(gradebook, people, options = {}) {
  const before = Buffer.from(gradebook);
  const submissions = people.map(({ submission }) => submission);
  const { file, notes } = fillRegister(openRegister(before, submissions, options), bookOf(people));
  const lines = decode(before).split("\n");
  const changed = decode(file)
    .split("\n")
    .filter((line, index) => line !== lines[index]);
  return { file: Buffer.from(file), changed, notes };
}
