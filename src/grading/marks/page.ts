// The marks as one web page that needs no network.

import { capitalised, counted } from "../../core/text.ts";
import {
  failuresOf,
  type Gradebook,
  mean,
  nameTasks,
  ownTitle,
  percentOf,
  type Student,
  taskMeans,
} from "./gradebook.ts";
import { Html, html } from "./markup.ts";
import { PAGE_STYLE } from "./page-style.ts";

/** What draws the replays. */
export interface Assets {
  readonly head: string;
}

const BANDS = 10;

/** In small pieces: a text as long as one student's replays stays in memory until the next full collection. */
export function* toPage(book: Gradebook, assets: Assets): Generator<string> {
  yield html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${book.title}: marks</title>
${PAGE_STYLE}${new Html(assets.head)}
<header><div><p>Goldmaze marks</p><h1>${book.title}</h1>${summary(book)}</div></header>
<main>
<section><h2>The class at a glance</h2>${scoreGrid(book)}</section>
<section><h2>Which ${book.taskNoun}s were hard</h2>${hardestFirst(book)}</section>
<h2>What went wrong</h2>`.text;
  const cards = [...book.students.entries()].filter(([, student]) => hasRemarks(student));
  for (const [index, student] of cards) for (const { text } of studentCard(student, index, book)) yield text;
  yield html`${cards.length === 0 ? html`<p>Nothing.</p>` : ""}
<footer>${book.notes.map((note) => html`<p>${note}</p>`)}</footer>
</main>
</html>
`.text;
}

function hasRemarks({ marks, notes }: Student): boolean {
  return notes.length > 0 || marks.some(({ failed }) => failed);
}

function summary(book: Gradebook): Html {
  const { students, tasks, taskNoun } = book;
  const percents = students.map((student) => percentOf(book, student)).sort((a, b) => a - b);
  const median = mean(percents.slice(Math.ceil(percents.length / 2) - 1, Math.floor(percents.length / 2) + 1));
  const figures = [
    ["Students", students.length],
    [`${capitalised(taskNoun)}s`, tasks.length],
    ["Mean", `${mean(percents).toFixed(0)}%`],
    ["Median", `${median.toFixed(0)}%`],
  ];
  const list = figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`);
  return html`<div class="summary"><dl>${list}</dl>${histogram(percents)}</div>`;
}

function histogram(percents: readonly number[]): Html {
  const width = 100 / BANDS;
  const bandOf = (percent: number): number => Math.min(BANDS - 1, Math.floor(percent / width));
  const counts = Array.from({ length: BANDS }, (_, band) => percents.filter((each) => bandOf(each) === band).length);
  const bars = counts.map((count, band) => {
    const label = `${band * width} to ${(band + 1) * width}%: ${counted(count, "student")}`;
    return html`<i title="${label}" style="--share:${count / Math.max(...counts)}">${count || ""}</i>`;
  });
  return html`<figure><div>${bars}</div><figcaption><span>0</span>Students by mark<span>100%</span></figcaption></figure>`;
}

function scoreGrid(book: Gradebook): Html {
  const { students, tasks } = book;
  const heads = tasks.map((task, index) => html`<th scope="col" title="${task.title}">${index + 1}</th>`);
  const rows = students.map((student, index) => {
    const name = hasRemarks(student)
      ? html`<a href="#student-${index}">${student.submission.student}</a>`
      : student.submission.student;
    const cells = student.marks.map(({ score, comment }) => {
      const shade = score === 0 ? "none" : score < 0.5 ? "low" : score < 1 ? "high" : "full";
      return html`<td class="${shade}" title="${comment}">${(100 * score).toFixed(0)}</td>`;
    });
    return html`<tr><th scope="row">${name}</th>${cells}<td class="mark">${percentOf(book, student).toFixed(0)}%</td></tr>`;
  });
  return html`<div class="scrolls" tabindex="0"><table class="scores">
<thead><tr><th scope="col">Student</th>${heads}<th scope="col">Mark</th></tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function hardestFirst(book: Gradebook): Html {
  const byMean = [...taskMeans(book).entries()].sort(([, a], [, b]) => a - b);
  const rows = byMean.map(([task, score]) => {
    const failures = book.students.filter(({ marks }) => marks[task]?.failed).length;
    return html`<tr><th scope="row"><b>${task + 1}</b> ${ownTitle(book, task + 1)}</th>
<td class="bar"><i style="--share:${score}"></i></td><td>${(100 * score).toFixed(0)}%</td><td>${failures}</td></tr>`;
  });
  return html`<table class="tasks"><thead><tr><th scope="col">${capitalised(book.taskNoun)}</th>
<th scope="col" colspan="2">Mean score</th><th scope="col">Failed by</th></tr></thead><tbody>${rows}</tbody></table>`;
}

function* studentCard(student: Student, index: number, book: Gradebook): Generator<Html> {
  yield html`<article id="student-${index}"><h3>${student.submission.student}<span>${percentOf(book, student).toFixed(0)}%</span></h3>
${student.notes.map((note) => html`<p class="note">${note}</p>`)}`;
  for (const { tasks, mark } of failuresOf(student, true)) {
    const title = tasks.length === 1 ? tasks.map((task) => ownTitle(book, task)) : "";
    const what = html`<b>${nameTasks(book.taskNoun, tasks)}</b> <em>${title}</em><samp>${mark.comment}</samp>`;
    const command = mark.command && html`<code>${mark.command}</code>`;
    yield mark.replay
      ? html`<details><summary>${what}</summary>${mark.replay.actions.join(" ")}${command}</details>`
      : html`<div>${what}${command}</div>`;
  }
  yield html`</article>`;
}
