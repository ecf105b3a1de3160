import { describe, expect, test } from "vitest";
import { toFeedback } from "../../src/grading/marks/feedback.ts";
import { toGradescope, toGradescopeFailure } from "../../src/grading/marks/gradescope.ts";
import { unpackReplay } from "../../src/grading/marks/replay.ts";
import { bookOf, markOf, replayOf, studentOf, submissionOf } from "./books.js";

const pagesOf = (book) => [...toFeedback(book, { style: "", script: "SCRIPT", scriptHash: "" })];
const wordsOf = ({ text }) => text.replace(/<\/?(a|b)\b.*?>/g, "").replace(/(<.*?>|\s)+/g, " ");

/** Whatever Ana must not see holds the word "canary", but for the unseen board. */
function withCanaries(canary = "canary", twin = "P.....G\n") {
  const feedback = { comment: "Lost on the level as drawn.", replay: replayOf("P.G\n", "E") };
  const secrets = { command: `goldmaze ${canary}`, replay: replayOf(twin, "E E"), facts: { canary }, feedback };
  const marks = [markOf(0, `It printed ${canary}.`, secrets), markOf(0.75, canary, { feedback: { comment: "Won." } })];
  const ana = studentOf("Ana", marks, { notes: ["Ana's note."], source: canary, files: { "a.py": canary } });
  return bookOf([ana, studentOf(canary, [markOf(1 / canary.length, canary), markOf(0)], { notes: [canary] })], {
    tasks: [2, 4].map((weight) => ({ title: "Room", weight })),
    notes: ["How it is scored."],
    notices: [`Notice ${canary}.`],
    unmarked: [{ submission: submissionOf(`${canary} 2`), cause: canary }],
    copies: [
      { students: ["Ana", canary], summary: canary, evidence: [{ author: canary, like: canary, text: canary }] },
    ],
  });
}

describe("a student's page", () => {
  test("is the same whatever the classmates, the twins and the teacher's own remarks are", () => {
    const [page] = pagesOf(withCanaries());
    expect(page).toEqual(pagesOf(withCanaries("another bird", "G..P\n"))[0]);
    expect(page.text).not.toContain("canary");
    expect(wordsOf(page)).toMatch(/Your mark 50%.*Lost on the level as drawn.*Ana&#39;s note.*How it is scored/);
    const replay = unpackReplay(...["packed", "actions"].map((name) => page.text.match(`data-${name}="(.*?)"`)[1]));
    expect(replay).toMatchObject({ level: { rows: ["P.G"] }, actions: ["E"] });
  });

  test("gives the points where tasks differ in worth", () => {
    expect(wordsOf(pagesOf(withCanaries())[0])).toMatch(
      /Ana : 3 of 6 points.*Room: 0 of 2 points.*Room: 3 of 4 points/,
    );
  });

  test("has the script only if it has a replay, and is written only for those with marks", () => {
    expect(pagesOf(withCanaries()).map(({ text }) => text.includes("SCRIPT"))).toEqual([true, false]);
  });

  test.each([
    [[1, 1], "Full marks."],
    [[1, 0.9, 0], "You have full marks on 1 of 3 levels. Start with level 3."],
    [[0.9, 0.8], "next Start with level 1."],
    [[0, 0, 1, 0], "Start with levels 1-2, 4."],
  ])("with scores of %j says: %s", (scores, advice) => {
    const marks = scores.map((score) => markOf(score));
    expect(wordsOf(pagesOf(bookOf([studentOf("Ana", marks)]))[0])).toContain(advice);
  });

  test("has a name of its own where the learning system's is taken, or too long for a disk", () => {
    const paths = { "Al (7)": "al_7.html", "Al (7, 2)": "al_7.html", Bo: `${"é".repeat(126)}.html` };
    const students = Object.entries(paths).map(([name, feedbackPath]) =>
      studentOf(name, [markOf(1)], { account: { feedbackPath } }),
    );
    const written = pagesOf(bookOf(students)).map(({ path }) => path);
    expect(written).toEqual(["al_7.html", "Al-7-2-feedback.html", "Bo-feedback.html"]);
  });

  test("has the path that the learning system wants, or a safe name of its own", () => {
    const names = ["ana", "Ana", "../../a/b", "..", "Zoe\u0308 O'Neil", "Zoë O’Neil", "CON", "𠮷".repeat(300)];
    const students = names.map((name) => studentOf(name, [markOf(1)]));
    students.push(studentOf("Eve", [markOf(1)], { account: { feedbackPath: "ANA-feedback.html" } }));
    expect(pagesOf(bookOf(students)).map(({ path }) => path)).toEqual([
      "ana-feedback-2.html",
      "Ana-feedback-3.html",
      "a-b-feedback.html",
      "feedback.html",
      "Zoë-O-Neil-feedback.html",
      "Zoë-O-Neil-feedback-2.html",
      "CON-feedback.html",
      `${"𠮷".repeat(50)}-feedback.html`,
      "ANA-feedback.html",
    ]);
  });
});

describe("Gradescope's results", () => {
  /** What a student is shown of them, and what only the teacher is. */
  function split(json) {
    const { tests, ...top } = JSON.parse(json);
    const hidden = tests.filter(({ visibility }) => visibility === "hidden");
    return { shown: { ...top, tests: tests.filter((each) => !hidden.includes(each)) }, hidden };
  }

  test("show the student their feedback as plain text, with each task's weight, and hide the rest", () => {
    const { shown, hidden } = split(toGradescope(withCanaries()));
    const common = { name: "Room", visibility: "visible" };
    expect(shown).toEqual({
      score: 3,
      output: "Ana's note.\nHow it is scored.",
      output_format: "text",
      stdout_visibility: "hidden",
      tests: [
        { ...common, number: "1", score: 0, max_score: 2, output: "Lost on the level as drawn." },
        { ...common, number: "2", score: 3, max_score: 4, output: "Won." },
      ],
    });
    expect(hidden).toMatchObject([
      { max_score: 0, output: "Notice canary.\n\nLevel 1: It printed canary.\ngoldmaze canary" },
    ]);
  });

  test.each([
    ["a student who is unmarked", toGradescope({ ...withCanaries(), students: [], notices: [] })],
    ["a run that failed", toGradescopeFailure("canary")],
  ])("for %s say that the 0 is no mark, and tell only the teacher why", (_, json) => {
    const { shown, hidden } = split(json);
    expect(shown).toMatchObject({ score: 0, output: expect.stringContaining("not your mark"), tests: [] });
    expect(JSON.stringify(shown)).not.toContain("canary");
    expect(hidden).toMatchObject([{ output: "canary" }]);
  });
});
