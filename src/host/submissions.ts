// Who handed in what, from the paths and links that a teacher names.

import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";
import { listed } from "../core/text.ts";
import { fromLink, isLink } from "../file/link.ts";
import { readPack } from "../file/pack.ts";
import type { Submission, Upload } from "../grading/submissions/submission.ts";
import { namesIn } from "./folders.ts";

export interface Collecting {
  /** A folder is one student, whatever it holds. */
  readonly isOneStudent?: boolean;
  /** The pack, the key, the gradebook and the outputs, which are no student's. */
  readonly teachersFiles?: readonly string[];
}

/** A file is one student, and so is each file or subfolder in a folder. */
export async function collectSubmissions(paths: readonly string[], how: Collecting = {}): Promise<Submission[]> {
  const missing = paths.find((path) => !isLink(path) && !existsSync(path));
  if (missing !== undefined) throw new InputError(`${missing}: There is no such file or folder.`);
  const found = [...new Set(paths)].flatMap((source, index): [string, Submission][] => {
    if (isLink(source)) return [[`link ${index + 1}`, linked(source, `link ${index + 1}`)]];
    const isClass = isFolder(source) && !how.isOneStudent;
    const entries = isClass ? namesIn(source).map((name) => join(source, name)) : [source];
    return entries.map((path) => [path, submissionAt(path, source)]);
  });
  if (found.length === 0) throw new InputError(`There is nothing to grade in ${listed(paths)}.`);
  return toldApart(found);
}

function linked(link: string, nth: string): Submission {
  const bytes = Buffer.from(link);
  const files = [{ path: "link.txt", size: bytes.length, read: async () => bytes }];
  return { student: studentIn(link) || nth, files, source: link };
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

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function submissionAt(path: string, source: string): Submission {
  const student = isFolder(path) ? basename(path) : parse(path).name;
  try {
    return { student, source, files: uploadsAt(path, isFolder(path) ? "" : basename(path)) };
  } catch (error) {
    return { student, source, files: [], fault: messageOf(error) };
  }
}

function uploadsAt(place: string, path: string): Upload[] {
  if (!isFolder(place)) return [{ path, size: statSync(place).size, read: () => readFile(place) }];
  return namesIn(place).flatMap((name) => uploadsAt(join(place, name), path ? `${path}/${name}` : name));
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
