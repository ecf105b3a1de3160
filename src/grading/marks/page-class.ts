// The parts of the report that show the class as a whole.

import { capitalised } from "../../core/text.ts";
import {
  type ClassMarks,
  isFull,
  type Mark,
  mean,
  nameTasks,
  outOf100,
  ownTitle,
  shareOf,
  taskMeans,
} from "./class-marks.ts";
import { type Html, html } from "./markup.ts";
import { toneOf } from "./page-parts.ts";
import { linksTo } from "./page-students.ts";

const BANDS = 10;

export function figures(book: ClassMarks): Html {
  const shares = book.students.map((student) => shareOf(book, student)).sort((a, b) => a - b);
  const median = mean(shares.slice(Math.ceil(shares.length / 2) - 1, Math.floor(shares.length / 2) + 1));
  const figure = (name: string, value: string | number): Html => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">${[
    figure("Students", shares.length),
    figure(`${capitalised(book.taskNoun)}s`, book.tasks.length),
    shares.length > 0 && [figure("Mean", `${outOf100(mean(shares))}%`), figure("Median", `${outOf100(median)}%`)],
  ]}</dl>`;
}

export function histogram(book: ClassMarks): Html {
  const width = 100 / BANDS;
  const bands = book.students.map((student) =>
    Math.min(BANDS - 1, Math.floor(outOf100(shareOf(book, student)) / width)),
  );
  const counts = Array.from({ length: BANDS }, (_, band) => bands.filter((each) => each === band).length);
  const words = counts.flatMap((count, band) => (count > 0 ? `${count} from ${band * width}%` : []));
  const bars = counts.map((count) => html`<i style="--share:${count / Math.max(...counts)}">${count || ""}</i>`);
  return html`<figure class="histogram"><div role="img" aria-label="${words.join(", ")}">${bars}</div>
<figcaption><span>0%</span> Students by mark <span>100%</span></figcaption></figure>`;
}

export function* scoreGrid(book: ClassMarks): Generator<Html> {
  const heads = book.tasks.map((_, index) => {
    const label = `${nameTasks(book.taskNoun, [index + 1])} ${ownTitle(book, index + 1)}`;
    return html`<th scope="col" title="${label}">${index + 1}</th>`;
  });
  yield html`<div class="panel grid" role="group" aria-label="Scores out of 100" tabindex="0"><table>
<thead><tr><th scope="col">Student</th><th scope="col">Mark</th>${heads}</tr></thead><tbody>`;
  for (const student of book.students) {
    const share = shareOf(book, student);
    yield html`\n<tr><th scope="row">${linksTo(book, [student.submission.student])}</th>
<td class="${toneOf(share)}">${outOf100(share)}%</td>${student.marks.map(scoreCell)}</tr>`;
  }
  yield html`</tbody></table></div>`;
}

/** A failure is explained on the student's card. Anything else that cost marks is explained here. */
function scoreCell({ score, failed, comment }: Mark): Html {
  const title = !failed && !isFull(score) && html` title="${comment}"`;
  return html`<td class="${toneOf(score)}"${title}>${outOf100(score)}</td>`;
}

export function hardestFirst(book: ClassMarks): Html {
  const byMean = [...taskMeans(book).entries()].sort(([, a], [, b]) => a - b);
  const rows = byMean.map(([task, score]) => {
    const failures = book.students.filter(({ marks }) => marks[task]?.failed).length;
    return html`<tr><th scope="row"><small>${task + 1}</small> ${ownTitle(book, task + 1)}</th>
<td class="meter"><i style="--share:${score}"></i></td><td>${outOf100(score)}%</td><td>${failures}</td></tr>`;
  });
  return html`<table class="panel hardest"><thead><tr><th scope="col">${capitalised(book.taskNoun)}</th>
<th scope="col" colspan="2">Mean score</th><th scope="col">Failed by</th></tr></thead><tbody>${rows}</tbody></table>`;
}
