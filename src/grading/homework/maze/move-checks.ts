// The second and third parts of the mark: moving, and the fight.

import { type Check, type Failure, type Fault, firstFailure } from "../check.ts";
import { missingCoordinates, missingMessage } from "./display.ts";
import {
  afterADefeat,
  afterAFight,
  afterALoss,
  afterAStep,
  afterAWin,
  defeats,
  EVERY_DIRECTION,
  fights,
  loses,
  losesHealth,
  stays,
  wins,
} from "./events.ts";
import type { Evidence } from "./evidence.ts";
import { wrongFlag } from "./flag.ts";
import { isAcknowledged, type Move } from "./move.ts";
import {
  wrongGuess,
  wrongHealth,
  wrongJump,
  wrongLoss,
  wrongResults,
  wrongStep,
  wrongTrail,
  wrongWin,
} from "./move-faults.ts";

type Judge = (moves: readonly Move[], evidence: Evidence) => Failure | undefined;

/** The first judge to find fault decides. */
function check(name: string, weight: number, title: string, ...judges: Judge[]): Check<Evidence> {
  const judge = (evidence: Evidence): Failure | undefined =>
    judges.reduce<Failure | undefined>((failure, next) => failure ?? next(evidence.moves, evidence), undefined);
  return { name, title, weight, judge };
}

/** No move that gave a maze back has that fault. */
function never(faultOf: (move: Move) => Fault): Judge {
  return (moves) => firstFailure(moves, (move) => move.after && faultOf(move));
}

/** Leaves out an ending that the function overlooked, since `win` or `loss` tells of that. */
function ofAcknowledged(judge: (moves: readonly Move[]) => Failure | undefined): Judge {
  return (moves) => judge(moves.filter((move) => move.after && isAcknowledged(move)));
}

const results: Judge = (moves, { noMover }) => (noMover ? { problem: noMover } : firstFailure(moves, wrongResults));

export const MOVE_CHECKS: readonly Check<Evidence>[] = [
  check("results", 3, "A move returns the maze, the player and the flag", results),
  check(
    "steps",
    3,
    "It is one step in any direction, with no wrapping",
    never(wrongJump),
    never(wrongStep),
    ...EVERY_DIRECTION,
    stays,
  ),
  check("trail", 3, "It leaves 0 behind, and changes no other tile", never(wrongTrail), afterAStep),
  check("win", 3, "Reaching the exit makes every tile W", never(wrongWin), wins),
  check("game-over", 3, "The flag tells when the game is over", afterAWin, afterALoss, ofAcknowledged(wrongFlag)),
  check(
    "messages",
    3,
    "A win, a loss and a defeated monster are announced",
    afterAWin,
    afterALoss,
    afterADefeat,
    ofAcknowledged(missingMessage),
  ),
  check("coordinates", 3, "The new coordinates are displayed", afterAStep, ofAcknowledged(missingCoordinates)),
  check(
    "any-maze",
    3,
    "A move works in a maze made by someone else",
    (_, { needsOwnMaze }) => needsOwnMaze,
    afterAStep,
  ),
];

/** With no question, it is `guess` that tells why no guess does better. */
const firstStrike: Judge = (moves, { firstStrike }) =>
  firstStrike && moves.every(({ hasAsked }) => !hasAsked) ? { ...firstStrike, blockers: ["guess"] } : firstStrike;

/** A function that ignores the player that it is given also ignores its damage. */
const blows: Judge = (moves, { blows }) =>
  blows && moves.some(({ player, playerBefore }) => player && player[1] !== playerBefore[1])
    ? { ...blows, blockers: ["health"] }
    : blows;

/** The last two are what makes it a real fight, so they are two thirds of this part. */
export const FIGHT_CHECKS: readonly Check<Evidence>[] = [
  check("guess", 2, "A fight asks for a guess", never(wrongGuess), fights),
  check("fight", 2, "Winning a fight takes the monster's tile", afterAFight, defeats),
  check("loss", 2, "Losing a fight makes every tile L", never(wrongLoss), loses),
  check("health", 2, "Health falls only in a fight, and stays lost", never(wrongHealth), losesHealth),
  check("first-strike", 8, "A right guess lets the player strike first", afterAFight, firstStrike),
  check("blows", 8, "A stronger blow does better", afterAFight, blows),
];
