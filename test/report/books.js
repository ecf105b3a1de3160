// Gradebooks written by hand, for the tests of what is made from them.

import { readGame } from "../../src/index.ts";

const HOSTILE = `</script><img src=x> "&amp; \u202egnp.exe \u001b[2J ${"W".repeat(400)}`;

export function replayOf(file, actions) {
  return { level: readGame(file).level, actions: actions.split(" ") };
}

/** The student is told the comment and shown the replay, unless `more` has other feedback. */
export function markOf(score, comment = "Won.", more = {}) {
  const feedback = { comment, replay: more.replay };
  return { score, comment, failed: score < 0.5, timedOut: false, facts: {}, feedback, ...more };
}

export function submissionOf(student, { files = {}, ...more } = {}) {
  const uploads = Object.entries(files).map(([path, text]) => {
    return { path, size: text.length, read: async () => new TextEncoder().encode(text) };
  });
  return { student, source: "/home/teacher/class", files: uploads, ...more };
}

export function studentOf(name, marks, { notes = [], ...more } = {}) {
  return { submission: submissionOf(name, more), marks, notes };
}

export function bookOf(students, more = {}) {
  const tasks = (students[0]?.marks ?? [markOf(0)]).map((_, index) => ({ title: `Room ${index + 1}`, weight: 1 }));
  const rest = { notes: [], unmarked: [], isPartial: false, copies: [], late: [], notices: [] };
  return { title: "Week 3", taskNoun: "level", tasks, students, ...rest, ...more };
}

export async function textOf(pieces) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

/** It has something for every part of a page, and hostile text wherever a user's can go. */
export const BUSY_BOOK = bookOf(
  [
    studentOf(
      `Ana ${HOSTILE}`,
      [
        markOf(0, HOSTILE, { command: HOSTILE, replay: replayOf("P....G\n", "E E") }),
        markOf(0, "Lost to the monster.", { replay: replayOf("health: 10\n\nP..RG\n", "E E") }),
        markOf(1),
        markOf(0, `Two lines:\n${HOSTILE}`),
      ],
      { notes: [HOSTILE], files: { [`${HOSTILE}.py`]: `\nprint(1)\n${HOSTILE}\n` } },
    ),
    studentOf("Ben", [markOf(1), markOf(0.75), markOf(0.25, "Won 1 of 4 games."), markOf(1)], {
      account: { system: "canvas", id: "7", isLate: true, feedbackPath: "ben_LATE_7_70_feedback.html" },
    }),
  ],
  {
    title: `Week 3 ${HOSTILE}`,
    tasks: ["Room 1", "Room 2", "Room 3", HOSTILE].map((title) => ({ title, weight: 1 })),
    notes: [HOSTILE],
    toRead: ["That a loop draws again."],
    late: ["Ben"],
    notices: [HOSTILE],
    isPartial: true,
    unmarked: [{ submission: submissionOf(`Cy ${HOSTILE}`), cause: HOSTILE }],
    copies: [
      {
        students: [`Ana ${HOSTILE}`, "Ben"],
        summary: HOSTILE,
        evidence: [HOSTILE, "Ben"].map((author) => ({ author, like: HOSTILE, text: HOSTILE })),
      },
    ],
  },
);
