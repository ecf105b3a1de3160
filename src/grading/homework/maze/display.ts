// What a move displays. Any wording in any language will do.

import { recall } from "../../maps.ts";
import { findUnannounced, sentencesIn } from "../announcements.ts";
import { type Failure, firstFailure } from "../check.ts";
import { COLOUR_CODES } from "../questions.ts";
import { isInTheClear, type Move, type Outcome } from "./move.ts";

/** Each outcome needs a line that those `unlike` it never display. */
const MESSAGES: readonly { outcome: Outcome; unlike: readonly Outcome[]; event: string }[] = [
  { outcome: "won", unlike: ["stayed", "walked"], event: "the player has won" },
  { outcome: "lost", unlike: ["stayed", "walked", "defeated"], event: "the player has lost" },
  { outcome: "defeated", unlike: ["stayed", "walked", "lost"], event: "the monster is defeated" },
];

/** Leaves out the lines that only draw the maze. */
function messagesIn(shown: string): string[] {
  return sentencesIn(shown).filter((words) => /[^PEMWL ]/.test(words));
}

export function missingMessage(moves: readonly Move[]): Failure | undefined {
  // Thousands of moves display only a few different texts.
  const known = new Map<string, string[]>();
  const messagesOf = (shown: string): string[] => recall(known, shown, () => messagesIn(shown));
  // A fight that leaves the player where it was is another check's fault, and may well be announced.
  const plain = moves.filter(({ outcome, hasAsked }) => outcome !== "stayed" || !hasAsked);
  const failures = MESSAGES.map(({ outcome, unlike, event }) => {
    const withIt = plain.filter((move) => move.outcome === outcome);
    const withoutIt = plain.filter((move) => unlike.includes(move.outcome));
    return findUnannounced(event, withIt, withoutIt, messagesOf);
  });
  return failures.find(Boolean);
}

/** Counted from 0, counted from 1, or as a tile's name. */
const NOTATIONS: readonly ((move: Move) => boolean)[] = [
  ...[0, 1].map((first) => ({ call, grid, to }: Move) => {
    const numbers = (call.shown.replace(COLOUR_CODES, "").match(/\d+/g) ?? []).map(Number);
    return [grid.x(to), grid.y(to)].every((coordinate) => numbers.includes(coordinate + first));
  }),
  ({ call, grid, to }) => call.shown.toLowerCase().includes(grid.name(to)),
];

/** A player who stays put beside an edge may have bumped into it, and the handout asks for no display then. */
function isArrival(move: Move): boolean {
  const { grid, from, to, outcome } = move;
  if (outcome === "stayed") return isInTheClear(move);
  return (outcome === "walked" || outcome === "defeated") && grid.neighbours(from).includes(to);
}

/** One notation must fit every move, or the old position would often pass for the new. */
export function missingCoordinates(moves: readonly Move[]): Failure | undefined {
  const arrivals = moves.filter(isArrival);
  const [misses = []] = NOTATIONS.map((fits) => arrivals.filter((move) => !fits(move))).sort(
    (a, b) => a.length - b.length,
  );
  const unnamed = misses.filter((move) => !NOTATIONS.some((fits) => fits(move)));
  const problem =
    unnamed.length > 0
      ? "The player's new coordinates were not displayed. Display them after every step, also when a fight is won or the player stays put."
      : "The coordinates here are not counted as after most steps. Display the new ones, and count always from 0 or always from 1.";
  return firstFailure(unnamed.length > 0 ? unnamed : misses, ({ grid, to }) => ({
    problem,
    due: `row ${grid.y(to)} and column ${grid.x(to)}, in either order, or always both counted from 1`,
    isAboutDisplay: true,
  }));
}
