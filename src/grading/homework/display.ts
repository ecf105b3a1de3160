// What a move displays. Any wording in any language will do.

import { stripVTControlCharacters } from "node:util";
import { type Failure, firstFailure } from "./check.ts";
import type { Move, Outcome } from "./move.ts";

/** Each outcome needs a line that those `unlike` it never display. */
const MESSAGES: readonly { outcome: Outcome; unlike: readonly Outcome[]; event: string }[] = [
  { outcome: "won", unlike: ["stayed", "walked"], event: "the player has won" },
  { outcome: "lost", unlike: ["stayed", "walked", "defeated"], event: "the player has lost" },
  { outcome: "defeated", unlike: ["stayed", "walked", "lost"], event: "the monster is defeated" },
];

/** The lines with their numbers left out, and without those that only draw the maze. */
function sentencesOf({ call }: Move): string[] {
  const lines = stripVTControlCharacters(call.shown).split("\n");
  const wordsOf = (line: string): string[] => line.match(/[\p{L}\p{Extended_Pictographic}]+/gu) ?? [];
  return lines.map((line) => wordsOf(line).join(" ")).filter((words) => /[^PEMWL ]/.test(words));
}

export function missingMessage(moves: readonly Move[]): Failure | undefined {
  for (const { outcome, unlike, event } of MESSAGES) {
    const others = new Set(moves.filter((move) => unlike.includes(move.outcome)).flatMap(sentencesOf));
    const problem = `No message says that ${event}. Display one with print or console.log, before you return.`;
    const failure = firstFailure(
      moves.filter((move) => move.outcome === outcome),
      (move) =>
        sentencesOf(move).every((line) => others.has(line)) && { problem, due: "a message", isAboutDisplay: true },
    );
    if (failure) return failure;
  }
  return undefined;
}

/** Counted from 0, counted from 1, or as a tile's name. */
const NOTATIONS: readonly ((move: Move) => boolean)[] = [
  ...[0, 1].map((first) => ({ call, grid, to }: Move) => {
    const numbers = (stripVTControlCharacters(call.shown).match(/\d+/g) ?? []).map(Number);
    return [grid.x(to), grid.y(to)].every((coordinate) => numbers.includes(coordinate + first));
  }),
  ({ call, grid, to }) => call.shown.toLowerCase().includes(grid.name(to)),
];

/** One notation must fit every move, or the old position would often pass for the new. */
export function missingCoordinates(moves: readonly Move[]): Failure | undefined {
  const arrivals = moves.filter(
    ({ grid, from, to, outcome }) =>
      (outcome === "walked" || outcome === "defeated") && grid.neighbours(from).includes(to),
  );
  const [misses = []] = NOTATIONS.map((fits) => arrivals.filter((move) => !fits(move))).sort(
    (a, b) => a.length - b.length,
  );
  return firstFailure(misses, ({ grid, to, outcome }) => ({
    problem: `The player's new coordinates were not displayed. Display them after the move${outcome === "defeated" ? ", also when a fight is won" : ""}.`,
    due: `row ${grid.y(to)} and column ${grid.x(to)}, in either order, or both counted from 1`,
    isAboutDisplay: true,
  }));
}
