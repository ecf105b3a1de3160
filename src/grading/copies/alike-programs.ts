import { listed } from "../../core/text.ts";
import type { Likeness } from "../marks/class-marks.ts";
import type { Source } from "../programs/sources.ts";
import { type Fingerprint, fingerprintsOf } from "./fingerprints.ts";
import { excerptOf, groupsOf, type Member } from "./groups.ts";
import { type Match, matchesAmong, matchesWith, reaches, type Work } from "./matches.ts";
import { parserFor } from "./statements.ts";

/** A student's program under their name, or a public one under its title. */
export interface TitledProgram {
  readonly title: string;
  readonly sources: readonly Source[];
}

/** What any student can read. */
export interface PublicWork {
  /** What these hold is set aside. */
  readonly starters: readonly Source[];
  /** A program that is like one of these is listed. */
  readonly answers: readonly TitledProgram[];
}

interface ProgramWork extends TitledProgram, Work {
  readonly isPublic: boolean;
}

/** Sizes are in tokens, of which a line has about seven. Two people may well write fewer in the same way. */
const LEAST_OVERLAP = { size: 80, share: 0.74 };
const LEAST_EVIDENCE = { size: 40, share: 0.6 };
/** Less will do where even the names, comments and layout are the same. */
const LEAST_SIZE_VERBATIM = 40;

export function alikePrograms(programs: readonly TitledProgram[], known: PublicWork): Likeness[] {
  const given = new Set(known.starters.flatMap(fingerprintsOf).map(({ print }) => print));
  const workOf = (program: TitledProgram, isPublic: boolean): ProgramWork => {
    const own = program.sources.flatMap(fingerprintsOf).filter(({ print }) => !given.has(print));
    const text = program.sources.map((source) => source.text).join("\n");
    return { ...program, isPublic, text, prints: new Map(own.map(({ print, size }) => [print, size])) };
  };
  const students = programs.map((program) => workOf(program, false));
  // The public answers are long, so those in a language that nobody used are not read.
  const parsers = new Set(programs.flatMap(({ sources }) => sources.map(parserFor)));
  const answers = known.answers
    .filter(({ sources }) => sources.some((source) => parsers.has(parserFor(source))))
    .map((answer) => workOf(answer, true));
  const matches = [...matchesAmong(students), ...matchesWith(students, answers)].filter(isCopy);
  return groupsOf([...students, ...answers], matches).map(likenessOf);
}

function isCopy({ pair: [one, other], overlap, evidence }: Match<ProgramWork>): boolean {
  if (one.text === other.text) return overlap.size >= LEAST_SIZE_VERBATIM;
  return reaches(overlap, LEAST_OVERLAP) && reaches(evidence, LEAST_EVIDENCE);
}

function likenessOf(group: readonly Member<ProgramWork>[]): Likeness {
  const works = group.map(({ work }) => work);
  const students = works.filter((work) => !work.isPublic).map(({ title }) => title);
  const answers = works.filter((work) => work.isPublic).map(({ title }) => title);
  const subject = students.length > 1 ? "These programs are" : "This program is";
  const likeness = answers.length > 0 ? `like ${listed(answers, "and")}` : "alike";
  return {
    students,
    summary: `${subject} ${likeness}: ${sharesOf(group)} the same, once names, comments, layout and the starter are set aside.`,
    evidence: group.map(({ work, nearest }) => ({
      author: work.title,
      like: nearest.title,
      text: excerptOf(work.sources.flatMap((source) => linesLike(nearest, source))),
    })),
  };
}

function sharesOf(group: readonly Member<ProgramWork>[]): string {
  const percents = group.map(({ match }) => Math.round(match.overlap.share * 100)).sort((a, b) => a - b);
  return [...new Set([percents[0], percents.at(-1)])].map((percent) => `${percent}%`).join(" to ");
}

/** The lines on which at least half of the fingerprints are also the other's, each with its file and number. */
function linesLike(other: Work, source: Source): string[] {
  const fingerprints = fingerprintsOf(source);
  const alike: string[] = [];
  let end = 0;
  let next = 0;
  for (const [above, line] of source.text.split("\n").entries()) {
    end += line.length + 1;
    const onLine: Fingerprint[] = [];
    for (let each = fingerprints[next]; each && each.at < end; each = fingerprints[++next]) onLine.push(each);
    const shared = onLine.filter(({ print }) => other.prints.has(print)).length;
    if (shared > 0 && 2 * shared >= onLine.length) alike.push(`${source.path}:${`${above + 1}`.padEnd(4)}${line}`);
  }
  return alike;
}
