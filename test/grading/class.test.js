// The order in which a class is marked, with a grader that only keeps a diary.

import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { markClass } from "../../src/grading/class.ts";
import { noticesOf } from "../../src/grading/marks/class-marks.ts";
import { Unavailable } from "../../src/grading/programs/program.ts";

const NEVER = new Promise(() => {});

/** `markOf` is told how many students are being marked at once. */
async function marked(names, markOf, stopped = NEVER) {
  const progress = [];
  let atWork = 0;
  async function grade(submission, earlier) {
    atWork++;
    await setImmediate();
    try {
      return { submission, notes: [], marks: [await markOf(submission.student, atWork, earlier)] };
    } finally {
      atWork--;
    }
  }
  const book = await markClass(
    { title: "Week", taskNoun: "level", tasks: [{ title: "One", weight: 1 }], notes: [], grade },
    names.map((student) => ({ student, files: [] })),
    { threads: 2, publicWork: { starters: [], answers: [] }, stopped, onProgress: (news) => progress.push(news) },
  );
  const scores = book.students.map(({ submission, marks }) => `${submission.student} ${marks[0].score}`);
  return {
    ...book,
    scores,
    progress,
    unmarked: book.unmarked.map((each) => `${each.submission.student}: ${each.cause}`),
  };
}

test("time that is lost in company is tried again alone, and counts only if it is lost then too", async () => {
  const { scores, ...book } = await marked(["slow", "hangs", "quick"], (name, atWork) => {
    const timedOut = name === "hangs" || (name === "slow" && atWork > 1);
    return { score: Number(!timedOut), timedOut };
  });
  expect(scores).toEqual(["slow 1", "hangs 0", "quick 1"]);
  expect(noticesOf(book)).toEqual([expect.stringMatching(/^Time limits cost marks for hangs, also/)]);
});

test("those who are being marked are named", async () => {
  const { progress } = await marked(["ann", "bo", "cy"], () => ({ score: 1 }));
  expect(progress).toContainEqual({ done: 0, marking: ["ann", "bo"] });
  expect(progress.at(-1)).toEqual({ done: 3, marking: [] });
});

test("a missing tool gives no mark, and spares the others", async () => {
  const { scores, unmarked, isPartial } = await marked(["ann", "bo"], (name) => {
    if (name === "ann") throw new Unavailable("Java is needed.");
    return { score: 1 };
  });
  expect([scores, unmarked, isPartial]).toEqual([["bo 1"], ["ann: Java is needed."], false]);
});

test("a stopped run has only the marks that are final", async () => {
  let stop;
  const stopped = new Promise((resolve) => {
    stop = resolve;
  });
  const { scores, unmarked, isPartial } = await marked(
    ["stuck", "slow", "quick", "last", "never"],
    (name) => {
      if (name === "last") stop();
      return ["stuck", "last"].includes(name) ? NEVER : { score: 1, timedOut: name === "slow" };
    },
    stopped,
  );
  expect([scores, isPartial]).toEqual([["quick 1"], true]);
  expect(unmarked).toEqual(["stuck", "slow", "last", "never"].map((name) => `${name}: The marking was stopped.`));
});
