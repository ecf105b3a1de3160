// Who handed in what.

import { existsSync, statSync } from "node:fs";
import { basename, join, parse, relative } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";
import { listed } from "../core/text.ts";
import { isLink } from "../file/link.ts";
import { namesIn } from "./folders.ts";
import { languageOf, ownProgram } from "./programs/interpreters.ts";

/** A student's one file or link, or else what is wrong with what they handed in. */
export type Submission =
  | { readonly student: string; readonly file: string; readonly fault?: undefined }
  | { readonly student: string; readonly file?: undefined; readonly fault: string };

/** Unpacking an archive often leaves a folder in a folder. */
const DEEPEST = 4;

/** A file is one student, and so is each file or subfolder in a folder. */
export function collectSubmissions(paths: readonly string[]): Submission[] {
  const missing = paths.find((path) => !isLink(path) && !existsSync(path));
  if (missing !== undefined) throw new InputError(`${missing}: There is no such file or folder.`);
  const entries = paths.flatMap((path) => (isFolder(path) ? entriesOf(path) : path));
  if (entries.length === 0) throw new InputError(`There is nothing to grade in ${listed(paths)}.`);
  return toldApart(
    [...new Set(entries)].map((path, index) => [
      path,
      isLink(path) ? { student: `link ${index + 1}`, file: path } : submissionAt(path),
    ]),
  );
}

/** An autograder is given one student's folder, whose other files are no students. */
export function collectOne(paths: readonly string[]): Submission[] {
  const [path = ""] = paths;
  const isOwnFolder = paths.length === 1 && isFolder(path) && namesIn(path).some((name) => /^(bot|main)\./i.test(name));
  return isOwnFolder ? [submissionAt(path)] : collectSubmissions(paths);
}

function entriesOf(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}

/** A link may be too long to look up as a path. */
function isFolder(path: string): boolean {
  return !isLink(path) && (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

function submissionAt(path: string): Submission {
  let student = parse(path).name;
  try {
    if (isFolder(path)) student = basename(path);
    const file = isFolder(path) ? programIn(path, DEEPEST) : path;
    if (!statSync(file).isFile()) throw new InputError(`${file} is not an ordinary file.`);
    return { student, file };
  } catch (error) {
    return { student, fault: messageOf(error) };
  }
}

/** The only program, or the one called bot or main, or failing those the only file. */
function programIn(folder: string, depth: number): string {
  const entries = entriesOf(folder);
  const [files, folders] = [entries.filter((path) => !isFolder(path)), entries.filter(isFolder)];
  const programs = files.filter(isProgram);
  if (programs.length === 0 && folders[0] && folders.length === 1 && depth > 0) return programIn(folders[0], depth - 1);

  const candidates = programs.length > 0 ? programs : files;
  const called = (name: string): string[] => candidates.filter((file) => parse(file).name.toLowerCase() === name);
  const [file] = [candidates, called("bot"), called("main")].find((some) => some.length === 1) ?? [];
  if (file) return file;
  if (candidates.length === 0) throw new InputError(`The folder ${folder} holds no program.`);
  const names = candidates.slice(0, 5).map((each) => relative(folder, each));
  throw new InputError(`The program in ${folder} could be ${listed(names)}. Call just one of them bot or main.`);
}

export function isProgram(file: string): boolean {
  return !isLink(file) && statSync(file).isFile() && Boolean(languageOf(file) ?? ownProgram(file));
}

/** Where two would have one name, as ana.py and ana.js do, each is named by its whole path. */
function toldApart(found: readonly (readonly [path: string, Submission])[]): Submission[] {
  const counts = new Map<string, number>();
  for (const [, { student }] of found) counts.set(student, (counts.get(student) ?? 0) + 1);
  return found.map(([path, submission]) => {
    const { student } = submission;
    return { ...submission, student: (counts.get(student) === 1 ? student : `${student} (${path})`).normalize() };
  });
}
