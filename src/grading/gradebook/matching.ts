// Which row of a gradebook each submission is from. A name must be the same in full, for a near one would be a guess.

import { groupByEach } from "../maps.ts";
import type { Submission } from "../submissions/submission.ts";
import { type Enrolment, type Layout, nameIn, type Owners } from "./layout.ts";

type Lookup = (key: string) => readonly Enrolment[];

export function matchSubmissions(layout: Layout, submissions: readonly Submission[]): Map<Submission, Owners> {
  const unknown = submissions.filter((one) => !layout.findOwners(one));
  const names = unknown.map(({ student }) => foldName(student));
  const lookups = names.length > 0 ? findNames(layout, names) : [];
  const withName = (name: string): Enrolment[] => [...new Set(lookups.flatMap((lookup) => lookup(foldName(name))))];
  function findByName({ student }: Submission): Owners {
    const enrolments = withName(student);
    // A browser saves a second download as "ann (1)", and namesakes are told apart as "ann (ann.py)". Both are Ann's.
    return { enrolments: enrolments.length > 0 ? enrolments : withName(student.replace(/\(.*\)$/, "")) };
  }
  return new Map(submissions.map((one) => [one, layout.findOwners(one) ?? findByName(one)]));
}

/** The names are in whichever column has the most of them, or in a few side by side, as first and last names are. */
function findNames({ headings, enrolments, columns }: Layout, names: readonly string[]): Lookup[] {
  const marks = columns.filter(({ points }) => points !== undefined).map(({ index }) => index);
  const lookups = [...headings.keys()]
    .flatMap((first) => [[first], [first, first + 1], [first, first + 2], [first, first + 1, first + 2]])
    .filter((parts) => !parts.some((index) => marks.includes(index)))
    .map((parts) => indexEnrolments(enrolments, ({ row }) => spellName(nameIn(row, parts))));
  const counts = lookups.map((lookup) => names.filter((name) => lookup(name).length > 0).length);
  const most = Math.max(...counts);
  return lookups.filter((_, index) => counts[index] === most);
}

/** Finds enrolments by any of their keys. Nobody has the empty key. */
export function indexEnrolments(enrolments: readonly Enrolment[], keysOf: (enrolment: Enrolment) => string[]): Lookup {
  const index = groupByEach(enrolments, (enrolment) => new Set(keysOf(enrolment)));
  return (key) => (key && index.get(key)) || [];
}

/** A name without its case, accents, spaces and punctuation, which files' names often lose. */
export function foldName(name: string): string {
  return wordsOf(name).join("");
}

/** "Díaz, José Luis" is also "José Luis Díaz", so a name may start at any of its words. */
export function spellName(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

function wordsOf(name: string): string[] {
  const bare = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
