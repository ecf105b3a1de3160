// The files that `grade` writes.

import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import { BOUNDS } from "../grading/defaults.ts";
import { asListed } from "../grading/gradebook/names.ts";
import { openRegister, type Register } from "../grading/gradebook/register.ts";
import type { ClassMarks } from "../grading/marks/class-marks.ts";
import { toGradescopeFailure } from "../grading/marks/gradescope.ts";
import type { Submission } from "../grading/submissions/submission.ts";
import { checkOutputs, findOccupant, type Output, withoutEarlierOutputs } from "../host/outputs/check.ts";
import { writeWhole } from "../host/outputs/write.ts";
import { csvWriter, feedbackWriter, gradescopeWriter, reportWriter, type Writer } from "../host/outputs/writers.ts";
import { isFolder, isStream } from "../host/places.ts";
import { decimal } from "./options.ts";
import { causeOf, complain } from "./output.ts";

export interface OutputOptions {
  readonly csv?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly points?: number;
  readonly html?: string;
  readonly feedback?: string;
  readonly gradescope?: string;
}

export function withOutputs(command: Command): Command {
  return command
    .option("--csv <file>", "write a row for each student, or the --gradebook with its marks filled in")
    .option("--gradebook <file>", "a CSV from Canvas, Moodle or Blackboard, or any list of the class")
    .option("--column <heading>", "the start of the heading of its column to fill, if there is a choice")
    .option(
      "--points <n>",
      "full marks in that column, if the gradebook does not say",
      decimal(BOUNDS.points.min, BOUNDS.points.max),
    )
    .option("--html <file>", "write a report as one web page")
    .option("--feedback <folder|zip>", "write a page for each student, with their own results alone")
    .option("--gradescope <file>", "write one submission's results.json");
}

/** All the paths that these flags name, none of which is a student's. */
export function pathsOf(options: OutputOptions): string[] {
  const paths = outputsOf(writersFor(options)).map(({ path }) => path);
  return paths.concat(options.gradebook ?? []).filter((path) => !isStream(path));
}

/**
 * Checks the outputs before any marking, so that a slip does not waste a long run. `inputs` are the pack, the key and
 * the submissions' paths. It gives the function that writes them, which gives the marks as the teacher is told them.
 */
export async function prepareOutputs(
  options: OutputOptions,
  inputs: readonly string[],
  submissions: readonly Submission[],
): Promise<(book: ClassMarks) => Promise<ClassMarks>> {
  const register = readGradebook(options, submissions);
  const writers = writersFor(options, register);
  const outputs = outputsOf(writers);
  checkOutputs(outputs, withoutEarlierOutputs(inputs, outputs).concat(options.gradebook ?? []));
  return async (marks) => {
    const book = register ? asListed(marks, register) : marks;
    const notices = [...book.notices];
    for (const { path, write, partial } of writers) {
      try {
        // The report comes after the gradebook, and repeats what was said of that.
        if (!book.isPartial) notices.push(...(await write({ ...book, notices })));
        else {
          await partial?.write(book);
          notices.push(
            `The marking is unfinished, so ${path} is not written.${partial ? ` See ${partial.path}.` : ""}`,
          );
        }
      } catch (error) {
        // One full disk should cost neither the other outputs nor the table of marks.
        complain(error, path);
      }
    }
    return { ...book, notices };
  };
}

/** For a run that failed before it had marks. Gradescope shows a student nothing unless there is a results file. */
export async function writeFailure({ gradescope }: OutputOptions, cause: string): Promise<void> {
  if (gradescope === undefined || isFolder(gradescope) || findOccupant(gradescopeWriter(gradescope))) return;
  await writeWhole([[gradescope, toGradescopeFailure(cause)]]);
}

function readGradebook(options: OutputOptions, submissions: readonly Submission[]): Register | undefined {
  const { gradebook, csv, column, points } = options;
  if (gradebook === undefined) {
    if (column === undefined && points === undefined) return undefined;
    throw new InputError("--column and --points say how to fill a gradebook. Name it with --gradebook.");
  }
  if (csv === undefined)
    throw new InputError("--gradebook is only read. Name its filled copy, as in --csv filled.csv.");
  try {
    return openRegister(readFileSync(gradebook), submissions, options);
  } catch (error) {
    throw new InputError(causeOf(error, gradebook));
  }
}

function writersFor({ csv, html, feedback, gradescope }: OutputOptions, register?: Register): Writer[] {
  return [
    csv === undefined ? [] : csvWriter(csv, register),
    html === undefined ? [] : reportWriter(html),
    feedback === undefined ? [] : feedbackWriter(feedback),
    gradescope === undefined ? [] : gradescopeWriter(gradescope),
  ].flat();
}

function outputsOf(writers: readonly Writer[]): Output[] {
  return [...writers, ...writers.flatMap(({ partial }) => partial ?? [])];
}
