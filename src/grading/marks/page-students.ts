// The parts of the report that show students' own work.

import { messageOf } from "../../core/errors.ts";
import { counted } from "../../core/text.ts";
import { type Source, sourcesOf } from "../programs/sources.ts";
import { type ClassMarks, type FailedTasks, failuresOf, type Likeness, type Student, shareOf } from "./class-marks.ts";
import { type Html, html } from "./markup.ts";
import { remarkRow, scoreBadge } from "./page-parts.ts";
import type { Replays } from "./replay.ts";

/** About a thousand lines of each student's source are shown. A library in every submission would swamp the page. */
const MOST_CHARACTERS = 40_000;

/** Students' names. Each leads to that student's card, if they were marked. */
export function linksTo(book: ClassMarks, names: readonly string[]): Html[] {
  return names.map((name, index) => {
    const id = idOf(book, name);
    const isolated = html`<bdi>${name}</bdi>`;
    return html`${index > 0 && "; "}${id ? html`<a href="#${id}">${isolated}</a>` : isolated}`;
  });
}

function idOf({ students }: ClassMarks, name: string): string | undefined {
  const index = students.findIndex(({ submission }) => submission.student === name);
  return index < 0 ? undefined : `student-${index + 1}`;
}

export function* copyCards(book: ClassMarks): Generator<Html> {
  yield html`<p>This is evidence for you to weigh. It has changed no mark.</p>`;
  for (const [index, likeness] of book.copies.entries()) yield copyCard(book, likeness, index);
}

function copyCard(book: ClassMarks, { students, summary, evidence }: Likeness, nth: number): Html {
  const passages = evidence.map(({ author, like, text }) => {
    const title = `${author}: the lines that are like ${like}`;
    return html`<div class="source"><h4>${title}</h4>
<div class="code" role="group" aria-label="${title}" tabindex="0" translate="no">${text}</div></div>`;
  });
  return html`\n<article class="panel copy" id="copy-${nth + 1}"><h3><span>${linksTo(book, students)}</span></h3>
<p class="aside">${summary}</p><div class="columns">${passages}</div></article>`;
}

export async function* studentCards(book: ClassMarks, replays: Replays): AsyncGenerator<Html> {
  for (const student of book.students) yield* studentCard(book, student, replays);
}

async function* studentCard(book: ClassMarks, student: Student, replays: Replays): AsyncGenerator<Html> {
  const { submission, notes } = student;
  const name = submission.student;
  // A file may have moved since it was marked. The marks of the class must not be lost for that.
  const sources = await sourcesOf(submission.files).catch((error: unknown) => [{ path: messageOf(error), text: "" }]);
  const toRead = sources.length > 0 ? (book.toRead ?? []) : [];
  const copy = book.copies.findIndex(({ students }) => students.includes(name));
  yield html`\n<article class="panel" id="${idOf(book, name)}">
<h3>${scoreBadge(shareOf(book, student))} <bdi>${name}</bdi> ${book.late.includes(name) && html`<small>late</small>`}
${copy >= 0 && html`<small><a href="#copy-${copy + 1}">like other work</a></small>`}</h3>
<div class="${toRead.length > 0 && "columns"}"><div>${notes.map((note) => html`<p class="aside">${note}</p>`)}`;
  for (const failure of failuresOf(student, true)) yield failureRemark(book, failure, replays);
  const points = toRead.map((point) => html`<li>${point}</li>`);
  if (points.length > 0) yield html`<div class="aside"><h4>Left for you to read</h4><ul>${points}</ul></div>`;
  yield html`</div>${sources.length > 0 && sourceListing(name, sources, toRead.length > 0)}</div></article>`;
}

function failureRemark(book: ClassMarks, { tasks, mark }: FailedTasks, replays: Replays): Html {
  const { score, comment, command, replay } = mark;
  const drawers = html`${replay && replays.write(replay)}
${command && html`<details class="drawer"><summary>Command</summary><code>${command}</code></details>`}`;
  return remarkRow(book, { tasks, score, comment }, drawers);
}

function sourceListing(student: string, sources: readonly Source[], isOpen: boolean): Html {
  let room = MOST_CHARACTERS;
  const listings = sources.map(({ path, text }) => {
    const shown = text.slice(0, room);
    room -= shown.length;
    // An item needs no end tag, and its line break keeps an empty line open.
    const lines = shown
      .trimEnd()
      .split("\n")
      .map((line) => html`<li>${line}\n`);
    const code = html`<ol class="code" aria-label="${student}: ${path}" tabindex="0" translate="no">${lines}</ol>`;
    const cut = html`<small>Left out here: ${counted(text.length - shown.length, "character")}.</small>`;
    return html`<h4>${path}</h4>${shown !== "" && code}${shown !== text && cut}`;
  });
  return html`<details class="source own" ${isOpen && "open"}><summary>Source</summary>${listings}</details>`;
}
