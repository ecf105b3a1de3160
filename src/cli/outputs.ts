// The files that `grade` writes.

import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import { toCsv } from "../grading/marks/csv.ts";
import { toFeedback } from "../grading/marks/feedback.ts";
import type { Gradebook } from "../grading/marks/gradebook.ts";
import { toGradescope } from "../grading/marks/gradescope.ts";
import { toPage } from "../grading/marks/page.ts";
import type { Submission } from "../grading/submissions/submission.ts";
import { reportAssets } from "../host/report-assets.ts";

export interface OutputOptions {
  readonly csv?: string;
  readonly html?: string;
  readonly feedback?: string;
  readonly gradescope?: string;
}

export function withOutputs(command: Command): Command {
  return command
    .option("--csv <file>", "write a row for each student, for a gradebook")
    .option("--html <file>", "write a report as one web page")
    .option("--feedback <folder|zip>", "write a page for each student, with their own results alone")
    .option("--gradescope <file>", "write one submission's results.json");
}

/** All the paths that these flags name, none of which is a student's. */
export function pathsOf({ csv, html, feedback, gradescope }: OutputOptions): string[] {
  return [csv, html, feedback, gradescope].filter((path) => path !== undefined);
}

/**
 * Checks the outputs before any marking, so that a slip does not waste a long run. `inputs` are the pack, the key and
 * the submissions' paths. It gives the function that writes them, which gives what the teacher should be told.
 */
export async function prepareOutputs(
  options: OutputOptions,
  _inputs: readonly string[],
  _submissions: readonly Submission[],
): Promise<(book: Gradebook) => Promise<string[]>> {
  const { csv, html, feedback, gradescope } = options;
  for (const file of [csv, html, gradescope]) if (file !== undefined) checkWritable(file);
  return async (book) => {
    if (csv !== undefined) await writeFile(csv, toCsv(book));
    if (html !== undefined) await writeFile(html, toPage(book, reportAssets()));
    if (gradescope !== undefined) await writeFile(gradescope, toGradescope(book));
    if (feedback === undefined) return [];
    for (const { path, text } of toFeedback(book, reportAssets())) {
      checkWritable(join(feedback, path));
      await writeFile(join(feedback, path), text);
    }
    return [];
  };
}

/** For a run that failed before it had marks. Gradescope shows a student nothing unless there is a results file. */
export async function writeFailure({ gradescope }: OutputOptions, cause: string): Promise<void> {
  if (gradescope !== undefined) await writeFile(gradescope, JSON.stringify({ score: 0, output: cause }));
}

function checkWritable(file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new InputError(`${file} is a folder. Name a file to write.`);
  accessSync(found ? file : dirname(file), constants.W_OK);
}
