// A run of marking as the teacher sees it: who is being marked, Ctrl+C, and the marks.

import { availableParallelism } from "node:os";
import { listed, printable } from "../core/text.ts";
import { markClass, type Progress } from "../grading/class.ts";
import { type ClassMarks, type Grader, listNames, noticesOf, unmarkedByCause } from "../grading/marks/class-marks.ts";
import { toJsonLines } from "../grading/marks/json.ts";
import { toTable } from "../grading/marks/table.ts";
import type { Submission } from "../grading/submissions/submission.ts";
import { publicWork } from "../host/public-answers.ts";
import { BAD_INPUT, print, warn } from "./output.ts";
import { ProgressBar } from "./progress-bar.ts";

/** Where there is no terminal for a bar, a line says who is being marked after this long with no news. */
const QUIET_MS = 60_000;

/** Ctrl+C ends the marking, and gives the marks so far. A second one ends us as usual. */
export async function markWithProgress(
  grader: Grader,
  submissions: readonly Submission[],
  threads: number,
): Promise<ClassMarks> {
  const bar = new ProgressBar(submissions.length);
  const quiet = setInterval(() => process.stderr.isTTY || warn(printable(`Still marking ${bar.label}.`)), QUIET_MS);
  function onProgress({ done, marking }: Progress): void {
    bar.done = done;
    bar.label = listed(marking, "and");
    quiet.refresh();
  }
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve));
  try {
    // Programs that had to share a core would run out of time more often, and be marked again.
    const marking = {
      threads: Math.min(threads, availableParallelism()),
      publicWork: publicWork(),
      stopped,
      onProgress,
    };
    return await markClass(grader, submissions, marking);
  } finally {
    process.removeAllListeners("SIGINT");
    clearInterval(quiet);
    bar.close();
  }
}

export function printMarks(book: ClassMarks, asJson: boolean): void {
  if (asJson) process.stdout.write(toJsonLines(book));
  else print(toTable(book, process.stdout.rows || undefined));
  if (book.late.length > 0) warn(printable(`Late, with no penalty taken: ${listNames(book.late)}.`));
  for (const notice of noticesOf(book)) warn(printable(notice));
  for (const [cause, names] of unmarkedByCause(book)) {
    warn(printable(`${cause} So there is no mark for ${listNames(names)}.`));
    process.exitCode = BAD_INPUT;
  }
}
