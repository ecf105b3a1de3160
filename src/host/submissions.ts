// Who handed in what, from the paths and links that a teacher names.

import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { listed, printable, quote } from "../core/text.ts";
import { fromLink, isLink } from "../format/link.ts";
import { tidyAndReadPack } from "../format/tidy/read.ts";
import { foldName, spellName } from "../grading/gradebook/matching.ts";
import { groupBy } from "../grading/maps.ts";
import { findSystem } from "../grading/submissions/download.ts";
import { stemOf } from "../grading/submissions/paths.ts";
import { checkNotRefused, type Found, findStudents, tellApart, unpackAll } from "../grading/submissions/students.ts";
import { type Entry, isUpload, linkUpload, type Submission } from "../grading/submissions/submission.ts";
import { Disk } from "./folders.ts";
import { findHelpers } from "./helpers.ts";
import { isFolder } from "./places.ts";

export interface Collecting {
  /** Each folder or archive is one student, whatever it holds. */
  readonly isOneStudent?: boolean;
  /** The pack, the key, the gradebook and the outputs, which are no student's. */
  readonly teachersFiles?: readonly string[];
}

/** docs/downloads.md gives the rules. */
export async function collectSubmissions(paths: readonly string[], how: Collecting = {}): Promise<Submission[]> {
  const missing = paths.find((path) => !isLink(path) && !existsSync(path));
  if (missing !== undefined) throw new InputError(`${missing}: There is no such file or folder.`);
  const disk = new Disk(how.teachersFiles ?? []);
  const sources = [...new Map(paths.map((path) => [isLink(path) ? path : resolve(path), path])).values()];
  const onDisk = sources.filter((path) => !isLink(path));
  const byFolder = groupBy(onDisk, parentOf);
  const downloads = new Set(
    [...byFolder.values()].filter((named) => !how.isOneStudent && findSystem(named.map(topPathOf))),
  );

  const found: Found[] = [];
  for (const [index, source] of sources.entries()) {
    const named = byFolder.get(parentOf(source)) ?? [];
    if (isLink(source)) found.push(foundInLink(source, `link ${index + 1}`));
    else if (!downloads.has(named)) found.push(...noteWhole(await collectAt(source, disk, named.length === 1, how)));
    else if (source === named[0]) found.push(...(await collectDownload(named, disk)));
  }
  if (found.length === 0) throw new InputError(`There is nothing to grade in ${listed(paths)}.`);
  if (!how.isOneStudent) checkNotRefused(found);
  return tellApart(found);
}

export function studentCalled(name: string, students: readonly Submission[]): Submission {
  // `grade` spells out control characters, and tells namesakes apart, who may have come from another source.
  const spelt = printable(name.normalize());
  const wanted = [spelt, spelt.replace(/ \(.*\)$/, "")];
  const [found] = wanted.flatMap((each) => students.filter(({ student }) => printable(student) === each));
  if (found) return found;
  // A report may have the gradebook's "Brown, Ben" for the download's "brownben".
  const [only, ...others] = students.filter(({ student }) => spellName(name).includes(foldName(student)));
  if (only && others.length === 0) return only;
  const names = students.slice(0, 5).map(({ student }) => quote(student));
  throw new InputError(`There is no student ${quote(name)}. Name one such as ${listed(names)}.`);
}

/** Named alone, a student's folder could pass for a class, so a replay has to be told which it was. */
function noteWhole(found: readonly Found[]): Found[] {
  return found.map((each) => ({
    ...each,
    isWholeSource: found.length === 1 && resolve(each.detail) === resolve(each.source),
  }));
}

function parentOf(path: string): string {
  return dirname(resolve(path));
}

/** The path as it would be listed in its folder. */
function topPathOf(path: string): string {
  return basename(resolve(path)) + (isFolder(path) ? "/" : "");
}

function foundInLink(link: string, nth: string): Found {
  return { student: studentIn(link) || nth, detail: nth, files: [linkUpload(link)], source: link };
}

/** The name that was typed on handing in. What is wrong with a link is said when it is graded. */
function studentIn(link: string): string | undefined {
  try {
    return tidyAndReadPack(fromLink(link)).student;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A shell makes `canvas/*` name each file of a download, and one student may have several. */
async function collectDownload(named: readonly string[], disk: Disk): Promise<Found[]> {
  const [first = ""] = named;
  const entries = named.flatMap((path) => disk.listNamed(path, basename(resolve(path))));
  return findStudents(entries, named.length === 1 ? first : dirname(first));
}

/** `isAlone` is whether nothing else in its folder was named. */
async function collectAt(source: string, disk: Disk, isAlone: boolean, how: Collecting): Promise<Found[]> {
  const name = basename(resolve(source));
  // A shell makes `class/*` name each student's folder, so a folder among others is judged as a zip is.
  if (isFolder(source) && !isAlone && !how.isOneStudent)
    return findIn(disk.listNamed(source, name), dirname(source), source);
  const entries = isFolder(source) ? disk.listIn(source) : disk.listNamed(source, name);
  const bundle = { student: isFolder(source) ? name : stemOf(name), detail: source, entries };
  const [file] = isFolder(source) ? [] : entries.filter(isUpload);
  const helpers = file && isAlone ? await findHelpers(file, parentOf(source), disk) : [];
  if (helpers.length > 0) {
    const found = await unpackAll([{ ...bundle, entries: [...entries, ...helpers] }], source);
    return found.map((submission) => ({ ...submission, main: name.normalize() }));
  }
  if (how.isOneStudent) return unpackAll([bundle], source);
  return findIn(entries, isFolder(source) ? source : dirname(source), source);
}

/** `folder` is where the entries lie. */
async function findIn(entries: readonly Entry[], folder: string, source: string): Promise<Found[]> {
  const found = await findStudents(entries, source);
  return found.map((each) => (each.account ? each : { ...each, detail: join(folder, each.detail) }));
}
