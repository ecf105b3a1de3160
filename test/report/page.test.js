import { expect, test } from "vitest";
import { toFeedback } from "../../src/grading/marks/feedback.ts";
import { toPage } from "../../src/grading/marks/page.ts";
import { unpackReplay } from "../../src/grading/marks/replay.ts";
import { reportAssets } from "../../src/host/outputs/writers.ts";
import { newGame } from "../../src/index.ts";
import { BUSY_BOOK, bookOf, markOf, replayOf, studentOf, submissionOf, textOf } from "./books.js";

const ASSETS = { style: "", script: "SCRIPT", scriptHash: "" };
const pageOf = (book) => textOf(toPage(book, ASSETS));
const sectionOf = (page, id) => new RegExp(`<section id="${id}">.*?</section>`, "s").exec(page)[0];
const wordsOf = (markup) =>
  markup
    .replace(/<\/?bdi>/g, "")
    .replace(/<.*?>/g, " ")
    .replace(/\s+/g, " ");

test("what the teacher must act on comes first", async () => {
  const page = await pageOf(BUSY_BOOK);
  const ids = [...page.matchAll(/<section id="(\w+)"/g)].map(([, id]) => id);
  expect(ids).toEqual(["attention", "failures", "class", "hardest", "copies", "students", "marking"]);
  expect(wordsOf(page)).toContain("These marks are partial. The marking was stopped with 2 of 3 students marked");
  expect(wordsOf(sectionOf(page, "attention"))).toMatch(/Not marked: Cy .*Late: Ben.*Likely copies: 1 group/);
});

test("those who failed are listed from the lowest mark up, and nobody on 100% is", async () => {
  const page = await pageOf(
    bookOf([
      studentOf("Perfect", [markOf(1), markOf(1, "Won by luck.", { failed: true })], { notes: ["It used no hints."] }),
      studentOf("Nearly", [markOf(1), markOf(0.995, "Lost one.", { failed: true })]),
      studentOf("Slow", [markOf(1), markOf(0.6, "Won late.")]),
      studentOf("Lost", [markOf(0, "Fell."), markOf(0, "Stuck.")]),
    ]),
  );
  const words = wordsOf(sectionOf(page, "failures"));
  expect(words).toContain("0% Lost 2 failed Level 1: Fell. 99% Nearly 1 failed Level 2: Lost one.");
  expect(words).not.toMatch(/Perfect|Slow/);
  expect(sectionOf(page, "class")).toContain('title="Won late.">60<');
  expect(page).not.toMatch(/partial|attention|SCRIPT/);
});

test("a mark counts each task by its weight", async () => {
  const tasks = [3, 1].map((weight) => ({ title: "Room", weight }));
  const page = await pageOf(bookOf([studentOf("Ana", [markOf(1), markOf(0)])], { tasks }));
  expect(wordsOf(page)).toContain("Mean 75% Median 75%");
});

test("a class with nobody marked has no figures, and says why", async () => {
  const unmarked = ["Ana", "Ben"].map((name) => ({ submission: submissionOf(name), cause: "Java is missing." }));
  const words = wordsOf(await pageOf(bookOf([], { unmarked })));
  expect(words).toMatch(/Not marked: Ana; Ben\. Java is missing\./);
  expect(words).not.toMatch(/%|NaN/);
});

test("source stands line for line beside what is left to read, and a huge one is cut", async () => {
  const files = { "a.py": "\nif a < b:\r\n\tpass\n", "b.py": "x = 1\n".repeat(10_000) };
  const page = await pageOf(bookOf([studentOf("Ana", [markOf(1)], { files })], { toRead: ["The loop."] }));
  expect(page).toContain("<li>\n<li>if a &#60; b:\n<li>\tpass\n</ol>");
  expect(wordsOf(page)).toMatch(/Left for you to read The loop\. Source a\.py .* Left out here: 20017 characters/);
});

test("a file that can no longer be read costs only its own listing", async () => {
  const gone = studentOf("Ana", [markOf(1)], { files: { "a.py": "" } });
  gone.submission.files[0].read = () => Promise.reject(new Error("It has gone."));
  const page = await pageOf(bookOf([gone, studentOf("Ben", [markOf(1)], { files: { "b.py": "print(2)" } })]));
  expect(wordsOf(page)).toMatch(/It has gone\..*print\(2\)/);
});

test.each(["maze", "gold", "delve"])("a replay of %s unpacks to the very game", async (mode) => {
  const { level, state } = newGame(mode, { seed: "\u202e 1" });
  const page = await pageOf(bookOf([studentOf("Ana", [markOf(0, "Lost.", { replay: { level, actions: ["N"] } })])]));
  const replay = unpackReplay(...["packed", "actions"].map((name) => page.match(`data-${name}="(.*?)"`)[1]));
  expect(replay.actions).toEqual(["N"]);
  expect(replay.level.mode.start(replay.level)).toEqual(state);
});

test("300 bots that circle for 10,000 turns fit a megabyte, with each board once, in small pieces", async () => {
  const marks = ["P..G\n", "P...G\n"].map((board) => {
    return markOf(0, "Unfinished.", { replay: replayOf(board, "E W ".repeat(5000).trim()) });
  });
  const students = Array.from({ length: 300 }, (_, nth) => studentOf(`Student ${nth}`, marks));
  const pieces = [];
  for await (const piece of toPage(bookOf(students), ASSETS)) pieces.push(piece);
  const page = pieces.join("");
  expect([page.match(/data-packed/g).length, page.match(/data-actions/g).length]).toEqual([2, 600]);
  expect(page.length).toBeLessThan(1e6);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(page.length / 4);
});

test("every page says early that it is ours, allows no network, and keeps users' text as text", async () => {
  for (const page of [await pageOf(BUSY_BOOK), ...[...toFeedback(BUSY_BOOK, ASSETS)].map(({ text }) => text)]) {
    expect(Buffer.from(page).toString("utf8", 0, 300)).toContain('<meta name="generator" content="Goldmaze">');
    expect(page).toContain('content="default-src &#39;none&#39;;');
    expect(page).not.toMatch(/<img|\p{Bidi_Control}|[^\P{Cc}\n\t]/u);
    expect(page).toContain("&#60;/script&#62;&#60;img src=x&#62; &#34;&#38;amp; \\u202egnp.exe");
  }
});

test("the built script and style can stand inside a page, and name nothing outside it", () => {
  const { script, style } = reportAssets();
  expect(script + style).not.toMatch(/<\/(script|style)|<!--|\r/i);
  expect(style).not.toMatch(/@import|url\((?!"?data:)/);
});
