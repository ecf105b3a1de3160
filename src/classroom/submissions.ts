// Who handed in what.

import { existsSync, statSync } from "node:fs";
import { basename, join, parse, relative } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";
import { listed } from "../core/text.ts";
import { fromLink, isLink } from "../file/link.ts";
import { readPack } from "../file/pack.ts";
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
    [...new Set(entries)].map((path, index) => {
      const nth = `link ${index + 1}`;
      return isLink(path) ? [nth, { student: studentIn(path) || nth, file: path }] : [path, submissionAt(path)];
    }),
  );
}

/** The name that was typed on handing in. What is wrong with a link is said when it is graded. */
function studentIn(link: string): string | undefined {
  try {
    return readPack(fromLink(link)).student;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** An autograder is given one student's folder, whose other files are no students. */
export function collectOne(paths: readonly string[]): Submission[] {
  const [path = ""] = paths;
  return paths.length === 1 && mainFileIn(path) ? [submissionAt(path)] : collectSubmissions(paths);
}

/** A folder with one may be a single student's, or a class in which someone kept the starter's name. */
export function mainFileIn(path: string): string | undefined {
  return isFolder(path) ? entriesOf(path).find((file) => /^(bot|main)\./i.test(basename(file))) : undefined;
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

/** Where two would have one name, as ana.py and ana.js do, each also gets its whole path, or its link's number. */
function toldApart(found: readonly (readonly [path: string, Submission])[]): Submission[] {
  const counts = new Map<string, number>();
  for (const [, { student }] of found) counts.set(student, (counts.get(student) ?? 0) + 1);
  return found.map(([path, submission]) => {
    const { student } = submission;
    return { ...submission, student: (counts.get(student) === 1 ? student : `${student} (${path})`).normalize() };
  });
}
