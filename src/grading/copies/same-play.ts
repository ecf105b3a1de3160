import type { Action } from "../../core/state.ts";
import { counted } from "../../core/text.ts";
import type { Likeness, Student } from "../marks/class-marks.ts";
import { excerptOf, groupsOf, type Member } from "./groups.ts";
import { matchesAmong, reaches, type Work } from "./matches.ts";

/** The marks, where they are known, tell which lines are the best that a level allows. */
export type Entrant = Pick<Student, "submission" | "lines"> & Partial<Pick<Student, "marks">>;

interface HandIn extends Work {
  readonly student: string;
}

/** The size is in bends, since a straight run is one choice however long it is. */
const LEAST_EVIDENCE = { size: 12, share: 0.6 };
/** Honest players meet on a level's best line, and it may be the only one. They seldom make the same mistakes. */
const BEST_LINE_WEIGHT = 0.25;

/** A hand-in's fingerprints are its lines of play, one for each level. */
export function samePlay(students: readonly Entrant[]): Likeness[] {
  const handIns = students.map(handInOf).filter(({ prints }) => prints.size > 0);
  const matches = [...matchesAmong(handIns)];
  // Hand-ins that are the same throughout are no less likely to be copies for being many.
  const copies = matches.filter(({ pair: [one, other], overlap, evidence }) =>
    reaches(one.text === other.text ? overlap : evidence, LEAST_EVIDENCE),
  );
  return groupsOf(handIns, copies).map(likenessOf);
}

function handInOf({ submission, lines = [], marks }: Entrant): HandIn {
  const prints = new Map<string, number>();
  for (const [task, line] of lines.entries()) {
    const weight = marks?.[task]?.score === 1 ? BEST_LINE_WEIGHT : 1;
    if (line.length > 0) prints.set(`Level ${task + 1}: ${line.join(" ")}`, bendsIn(line) * weight);
  }
  return { student: submission.student, text: JSON.stringify(lines), prints };
}

function bendsIn(line: readonly Action[]): number {
  return line.filter((action, index) => index > 0 && action !== line[index - 1]).length;
}

function likenessOf(group: readonly Member<HandIn>[]): Likeness {
  const fewest = Math.min(...group.map((member) => sharedLines(member).length));
  return {
    students: group.map(({ work }) => work.student),
    summary: `Each of these hand-ins has the same line of play as another, move for move, on at least ${counted(fewest, "level")}.`,
    evidence: group.map((member) => ({
      author: member.work.student,
      like: member.nearest.student,
      text: excerptOf(sharedLines(member)),
    })),
  };
}

function sharedLines({ work, nearest }: Member<HandIn>): string[] {
  return [...work.prints.keys()].filter((line) => nearest.prints.has(line));
}
