import { COMPASS } from "../../core/grid.ts";
import { type Check, type Failure, type Fault, firstFailure } from "./check.ts";
import { missingCoordinates, missingMessage } from "./display.ts";
import type { MoveEvidence } from "./evidence.ts";
import { shift } from "./mazes.ts";
import { isBeside, type Move } from "./move.ts";
import {
  wrongFlag,
  wrongGuess,
  wrongHealth,
  wrongLoss,
  wrongResults,
  wrongStep,
  wrongTrail,
  wrongWin,
} from "./move-faults.ts";

type Judge = (moves: readonly Move[], evidence: MoveEvidence) => Failure | undefined;

/** Judges the moves that gave a maze back. With none of those, it fails as the results do. */
function check(name: string, title: string, ...judges: Judge[]): Check<MoveEvidence> {
  function judge(evidence: MoveEvidence): Failure | undefined {
    const { moves } = evidence;
    if (!moves.some(({ after }) => after)) return firstFailure(moves, wrongResults);
    return judges.reduce<Failure | undefined>((failure, next) => failure ?? next(moves, evidence), undefined);
  }
  return { name, title, judge };
}

const returned =
  (judge: Judge): Judge =>
  (moves, evidence) =>
    judge(
      moves.filter(({ after }) => after),
      evidence,
    );
const never = (faultOf: (move: Move) => Fault): Judge => returned((moves) => firstFailure(moves, faultOf));

/** Something that a right answer all but surely shows. If calls failed, that may be why it was not seen. */
function sometimes(happened: (move: Move) => boolean, problem: string, couldHave: (move: Move) => boolean): Judge {
  return (moves) => {
    if (moves.some((move) => move.after && happened(move))) return undefined;
    const chances = moves.filter(couldHave);
    const failed = chances.length === 0 || chances.some(({ after }) => !after);
    const { call } = chances.find((move) => move.call.questions > 0 || move.isOver) ?? chances[0] ?? {};
    const example = {
      problem,
      call,
      due: `to happen now and then, but it did in none of ${chances.length} such calls`,
    };
    return (failed ? firstFailure(moves, wrongResults) : undefined) ?? example;
  };
}

const isInTheOpen = ({ grid, from }: Move): boolean => grid.neighbours(from).length === COMPASS.length;

const everyDirection = COMPASS.map((way) =>
  sometimes(
    (move) => isInTheOpen(move) && move.grid.toward(move.from, way) === move.to,
    `"P" never moves ${shift(way)}. Draw each change from all of -1, 0 and 1: some random functions leave out their upper end.`,
    isInTheOpen,
  ),
);

const wins = sometimes(
  ({ outcome }) => outcome === "won",
  'The game is never won. Look at the target tile before you write "P" on it, and if it is "E", make every tile "W".',
  (move) => isBeside(move, "E"),
);
const loses = sometimes(
  ({ outcome }) => outcome === "lost",
  'The game is never lost, even with a health of 1. The monster must hit back, and at 0 or less every tile becomes "L".',
  (move) => isBeside(move, "M") && move.playerBefore[0] === 1,
);
const isStrongFighter = (move: Move): boolean => isBeside(move, "M") && move.playerBefore[0] > 100;
const defeats = sometimes(
  ({ outcome }) => outcome === "defeated",
  'The player never takes the tile of a monster, however strong. When the fight is won, put "P" where the "M" was.',
  isStrongFighter,
);
const losesHealth = sometimes(
  ({ outcome, player, playerBefore }) => outcome !== "lost" && player !== undefined && player[0] < playerBefore[0],
  "The player never comes out of a fight with less health. Put the health that is left into the player that you return.",
  isStrongFighter,
);
const fights = sometimes(
  ({ call, outcome }) => call.questions > 0 || outcome === "defeated" || outcome === "lost",
  'There is never a fight. Start one when the target tile is "M".',
  (move) => isBeside(move, "M"),
);

/** Fails as the results do if this one never comes back. */
function has(result: "player" | "isOver"): Judge {
  return (moves) => (moves.some((move) => move[result] !== undefined) ? undefined : firstFailure(moves, wrongResults));
}

export const MOVE_CHECKS: readonly Check<MoveEvidence>[] = [
  check("results", "A move returns the maze, the player and the flag", (moves) => firstFailure(moves, wrongResults)),
  check("steps", "It is one step in any direction, with no wrapping", never(wrongStep), ...everyDirection),
  check("trail", "It leaves 0 behind, and changes no other tile", never(wrongTrail)),
  check("win", "Reaching the exit makes every tile W", never(wrongWin), wins),
  check("guess", "A fight asks for a guess", never(wrongGuess), fights),
  check("fight", "Winning a fight takes the monster's tile", defeats),
  check("loss", "Losing a fight makes every tile L", never(wrongLoss), loses),
  check("health", "Health falls only in a fight, and stays lost", has("player"), never(wrongHealth), losesHealth),
  check("game-over", "The flag is true just when the game is over", has("isOver"), never(wrongFlag)),
  check("messages", "A win, a loss and a defeated monster are announced", returned(missingMessage)),
  check("coordinates", "The new coordinates are displayed", returned(missingCoordinates)),
  check("any-maze", "A move works in a maze made by someone else", (_, { needsOwnMaze }) => needsOwnMaze),
];
