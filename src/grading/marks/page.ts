// The teacher's report: one web page that needs no network, with what must be acted on at its top.

import { defined } from "../../core/errors.ts";
import { capitalised, counted } from "../../core/text.ts";
import {
  type ClassMarks,
  failuresOf,
  isFull,
  nameTasks,
  noticesOf,
  type Student,
  shareOf,
  unmarkedByCause,
} from "./class-marks.ts";
import { type Html, html } from "./markup.ts";
import { figures, hardestFirst, histogram, scoreGrid } from "./page-class.ts";
import { closePage, markingNotes, openPage, type ReportAssets, scoreBadge } from "./page-parts.ts";
import { copyCards, linksTo, studentCards } from "./page-students.ts";
import { Replays } from "./replay.ts";

/** So many of those who failed are listed before the rest are folded away. */
const FIRST_LISTED = 10;

type Section = readonly [id: string, heading: string, body: Iterable<Html> | AsyncIterable<Html>];

/** It comes in small pieces and reads one student's files at a time, so a large class takes no more memory. */
export async function* toPage(book: ClassMarks, assets: ReportAssets): AsyncGenerator<string> {
  const replays = new Replays();
  const sections = sectionsOf(book, replays);
  yield html`${openPage(`${book.title}: ${book.isPartial ? "partial " : ""}Goldmaze marks`, assets)}${banner(book)}
<nav aria-label="Sections">${sections.map(([id]) => html`<a href="#${id}">${capitalised(id)}</a>`)}</nav>
<main aria-label="Marks">`.text;
  for (const [id, heading, body] of sections) {
    yield html`\n<section id="${id}"><h2>${heading}</h2>`.text;
    for await (const { text } of body) yield text;
    yield "</section>";
  }
  yield html`${markingNotes(book)}</main>${closePage(assets, replays.hasAny)}`.text;
}

/** A section that has nothing to show is left out. */
function sectionsOf(book: ClassMarks, replays: Replays): Section[] {
  const { students, copies, taskNoun } = book;
  const notices = callsForAttention(book).map((notice) => html`<li>${notice}</li>`);
  const sections: (Section | false)[] = [
    notices.length > 0 && ["attention", "Needs your attention", [html`<ul class="notices">${notices}</ul>`]],
    students.length > 0 && ["failures", "What went wrong", [failureRoll(book)]],
    students.length > 0 && ["class", "The class at a glance", scoreGrid(book)],
    students.length > 1 && ["hardest", `Which ${taskNoun}s were hard`, [hardestFirst(book)]],
    copies.length > 0 && ["copies", "Likely copies", copyCards(book)],
    students.length > 0 && ["students", "Each student", studentCards(book, replays)],
  ];
  return sections.filter((section) => section !== false);
}

function banner(book: ClassMarks): Html {
  const { title, students, unmarked, isPartial } = book;
  const partial = html`<p class="partial"><b>These marks are partial.</b> The marking was stopped with ${students.length} of
${counted(students.length + unmarked.length, "student")} marked, and every figure here is of those alone.</p>`;
  return html`<header aria-label="Summary"><div class="banner"><div><p class="brand">Marks</p><h1>${title}</h1>${figures(book)}</div>
${students.length > 1 && histogram(book)}</div>${isPartial && partial}</header>`;
}

function callsForAttention(book: ClassMarks): Html[] {
  const { students, copies, late } = book;
  const notMarked = unmarkedByCause(book).map(
    ([cause, names]) => html`<b>Not marked:</b> ${linksTo(book, names)}.<pre>${cause}</pre>`,
  );
  const amiss = students.flatMap(({ submission, isUnreadable }) => (isUnreadable ? submission.student : []));
  return [
    ...notMarked,
    amiss.length > 0 && html`<b>Nothing to mark, perhaps the wrong file:</b> ${linksTo(book, amiss)}.`,
    late.length > 0 && html`<b>Late:</b> ${linksTo(book, late)}. Nothing was taken off for it.`,
    copies.length > 0 &&
      html`<b>Likely copies:</b> ${counted(copies.length, "group")}. <a href="#copies">See the evidence</a>.`,
    ...noticesOf(book).map((notice) => html`${notice}`),
  ].filter((notice) => notice !== false);
}

/** A line for each student who failed something, the lowest mark first. */
function failureRoll(book: ClassMarks): Html {
  const hasFailed = (student: Student): boolean => !isFull(shareOf(book, student)) && failuresOf(student).length > 0;
  const failed = book.students.filter(hasFailed).sort((one, other) => shareOf(book, one) - shareOf(book, other));
  if (failed.length === 0) return html`<p>Nothing. Nobody failed a ${book.taskNoun}.</p>`;
  const lines = failed.map((student) => failureLine(book, student));
  const rest = lines.slice(FIRST_LISTED);
  return html`<p>${failed.length} of ${counted(book.students.length, "student")} failed at least one ${book.taskNoun}. Each name leads to the causes.</p>
<div class="panel"><ul class="roll">${lines.slice(0, FIRST_LISTED)}</ul>
${rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary><ul class="roll">${rest}</ul></details>`}</div>`;
}

function failureLine(book: ClassMarks, student: Student): Html {
  const { tasks, mark } = defined(failuresOf(student)[0]);
  const count = student.marks.filter(({ failed }) => failed).length;
  return html`\n<li>${scoreBadge(shareOf(book, student))} ${linksTo(book, [student.submission.student])}
<span>${count} failed <small>${nameTasks(book.taskNoun, tasks)}: ${mark.comment.split("\n")[0]}</small></span></li>`;
}
