// What is checked of the outputs before any marking, so that a slip neither destroys a file nor wastes a long run.

import { accessSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../core/errors.ts";
import { languageOf } from "../../grading/programs/languages.ts";
import { ancestryOf, filesIn, identityOf, isFolder, isStream, realPathOf } from "./places.ts";

export interface Output {
  readonly flag: string;
  readonly path: string;
  /** Whether a file is one that this flag wrote. An output that is a folder has no such test. */
  readonly isOurs?: ((file: Buffer) => boolean) | undefined;
}

/** How far down in a student's folder a program is looked for, as in src/main/java/bot. */
const PROGRAM_DEPTH = 4;

export function checkOutputs(outputs: readonly Output[], inputs: readonly string[]): void {
  const taken = new Map(inputs.map((path) => [identityOf(path), `${path}, which this run reads`]));
  for (const output of outputs) {
    const owner = taken.get(identityOf(output.path));
    if (owner) refuse(output, `That is also ${owner}.`);
    taken.set(identityOf(output.path), `where ${output.flag} writes`);
  }
  const onDisk = outputs.filter(({ path }) => !isStream(path));
  for (const output of outputs) {
    const cause = findOccupant(output) ?? (onDisk.includes(output) && findTrespass(output, inputs));
    if (cause) refuse(output, cause);
  }
  for (const { path } of onDisk) mkdirSync(dirname(realPathOf(path)), { recursive: true });
  for (const output of onDisk) checkWritable(output);
}

/** A shell makes `--csv bots/*` name the first student's file, which is then no input. So only our own is replaced. */
export function findOccupant({ path, isOurs }: Output): string | undefined {
  if (!existsSync(path) || isFolder(path)) return undefined;
  if (!isOurs) return "That is a file, and not a folder or a zip.";
  if (isStream(path)) return undefined;
  const file = readFileSync(path);
  if (file.length === 0 || isOurs(file)) return undefined;
  return "That file is not an earlier output of this kind, so it is not replaced.";
}

/** Outputs may lie in the class's folder, but not in a student's, and a folder of them holds no input. */
function findTrespass({ path, isOurs }: Output, inputs: readonly string[]): string | undefined {
  const held = inputs
    .filter(existsSync)
    .find((input) => ancestryOf(input).slice(1).map(identityOf).includes(identityOf(path)));
  if (held !== undefined && !isOurs) return `That folder holds ${held}, which this run reads.`;
  const named = new Set(inputs.map(identityOf));
  const inClass = ancestryOf(path).filter((folder) => named.has(identityOf(dirname(folder))));
  const folder = [...inClass, ...(isOurs ? [] : [path])].find((folder) =>
    filesIn(folder, PROGRAM_DEPTH).some(languageOf),
  );
  return folder && `${folder} holds a program, so it may be a student's folder.`;
}

function checkWritable(output: Output): void {
  const place = realPathOf(output.path);
  if (output.isOurs && isFolder(place)) refuse(output, "That is a folder, and not a file.");
  if (existsSync(place)) accessSync(place, constants.W_OK);
  if (!isFolder(place)) accessSync(dirname(place), constants.W_OK);
}

function refuse({ flag, path }: Output, cause: string): never {
  throw new InputError(`${flag} ${path}: ${cause} Give ${flag} a name of its own.`);
}
