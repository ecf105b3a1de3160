// The classes in test/cases/copies, which are all model-written. `ada+renamed.py` is a disguised copy of `ada.py`.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { findCopies } from "../../src/grading/copies/copies.ts";
import { publicWork } from "../../src/host/public-answers.ts";

export const KNOWN = publicWork();

/** `files` maps each path to its text or bytes. */
export function studentWith(student, files) {
  const uploads = Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
  return { submission: { student, files: uploads, source: student } };
}

export function classIn(folder) {
  const top = `test/cases/copies/${folder}`;
  return readdirSync(top).map((name) => {
    const paths = statSync(`${top}/${name}`).isFile()
      ? [name]
      : readdirSync(`${top}/${name}`).map((file) => `${name}/${file}`);
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`${top}/${path}`)]));
    return studentWith(name.replace(/\.\w+$/, ""), files);
  });
}

export async function groupsIn(students, known = KNOWN) {
  return (await findCopies(students, known)).map((likeness) => likeness.students);
}

/** A copy is missed unless it is listed with its original. An independent answer is wronged if listed with another. */
export async function errorsIn(students) {
  const authorOf = (name) => name.split("+")[0];
  const names = students.map(({ submission }) => submission.student);
  const groups = await groupsIn(students);
  const groupOf = (name) => groups.find((group) => group.includes(name)) ?? [];
  const isWronged = (name) => groupOf(name).length === 1 || groupOf(name).some((other) => authorOf(other) !== name);
  const copies = names.filter((name) => name !== authorOf(name));
  const originals = names.filter((name) => name === authorOf(name));
  return {
    copies: copies.length,
    missed: copies.filter((name) => !groupOf(name).includes(authorOf(name))),
    independent: originals.length,
    wronged: originals.filter(isWronged),
  };
}
