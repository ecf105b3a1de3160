// The flags and outputs that every kind of grading shares.

import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { toCsv } from "../classroom/marks/csv.ts";
import { type Grader, timeWarning } from "../classroom/marks/gradebook.ts";
import { toGradescope } from "../classroom/marks/gradescope.ts";
import { toPage } from "../classroom/marks/page.ts";
import { toTable } from "../classroom/marks/table.ts";
import { mapInParallel } from "../classroom/programs/parallel.ts";
import type { Submission } from "../classroom/submissions.ts";
import { InputError } from "../core/errors.ts";
import { printable } from "../core/text.ts";
import { withJson } from "./options.ts";
import { complain, print, printJson, warn } from "./output.ts";
import { ProgressBar } from "./progress-bar.ts";

const WRITERS = { csv: toCsv, html: toPage, gradescope: toGradescope };

export interface MarkOptions extends Partial<Record<keyof typeof WRITERS, string>> {
  readonly json?: boolean;
  readonly threads: number;
}

export function withMarkOptions(command: Command): Command {
  return withJson(command)
    .option("--csv <file>", "write a row for each student, for a gradebook")
    .option("--html <file>", "write a report as one web page")
    .option("--gradescope <file>", "write one submission's results.json");
}

export async function gradeClass<Result>(
  grader: Grader<Result>,
  submissions: readonly Submission[],
  options: MarkOptions,
): Promise<void> {
  if (options.gradescope !== undefined && submissions.length > 1) {
    throw new InputError(`--gradescope takes one submission, and there are ${submissions.length}. Name just one.`);
  }
  const outputs = Object.entries(WRITERS).flatMap(([flag, write]) => {
    const file = options[flag as keyof typeof WRITERS];
    return file === undefined ? [] : { file: writable(file), write };
  });

  const progress = new ProgressBar(submissions.length);
  const results = await mapInParallel(submissions, options.threads, async (submission) => {
    const result = await grader.grade(submission);
    progress.done++;
    return result;
  }).finally(() => progress.close());

  // The files come first, since a reader such as `head` may end us as we print.
  const book = grader.gradebook(results);
  for (const { file, write } of outputs) await writeFile(file, write(book)).catch((error) => complain(error, file));
  if (options.json) for (const row of results.flatMap(grader.rows)) printJson(row);
  else print(toTable(book, process.stdout.rows || undefined));
  const warning = timeWarning(book);
  if (warning) warn(printable(warning));
}

/** Checked at the start, so that a slip in a path does not waste a long run. */
function writable(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new InputError(`${file} is a folder. Name a file to write.`);
  accessSync(found ? file : dirname(file), constants.W_OK);
  return file;
}
