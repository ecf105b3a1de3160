// What must be seen to happen before a check can pass, and what to say if it never does.

import { COMPASS } from "../../../core/grid.ts";
import type { Failure } from "../check.ts";
import { shift } from "./mazes.ts";
import {
  hasFought,
  isAcknowledged,
  isBeside,
  isDefeat,
  isInTheClear,
  isWonByFighting,
  type Move,
  survivesHurt,
} from "./move.ts";
import { LOOK_FIRST, wrongStep } from "./move-faults.ts";

/** Gives what is wrong with a function that made those moves. */
export type Judge = (moves: readonly Move[]) => Failure | undefined;

interface Event {
  happens(move: Move): boolean;
  /** Whether a right answer might show it in such a move. */
  mightHappen(move: Move): boolean;
  readonly problem: string;
  /** The event in a few words, such as "a win". */
  readonly name: string;
  /** The checks that explain its absence if they fail. */
  blockers?(moves: readonly Move[]): readonly string[];
}

/** A right answer all but surely shows the event. If calls that might have shown it failed, that may be why not. */
function sometimes({ happens, mightHappen, problem, name, blockers }: Event): Judge {
  return (moves) => {
    if (moves.some((move) => move.after && happens(move))) return undefined;
    const chances = moves.filter(mightHappen);
    const isCutShort = chances.length === 0 || chances.some(({ after }) => !after);
    // An example that shows another slip would mislead.
    const example = chances.find(hasFought) ?? chances.find((move) => !wrongStep(move)) ?? chances[0];
    return {
      problem,
      examples: example ? [example.call] : [],
      due: `${name} now and then, but there was none in ${chances.length} such calls`,
      blockers: [...(isCutShort ? ["results"] : []), ...(blockers?.(moves) ?? [])],
    };
  };
}

/** An event whose absence is always told by one of those checks. */
function shownBy(happens: (move: Move) => boolean, ...blockers: string[]): Judge {
  const unseen = { problem: "No move came back that this check could be made on.", blockers };
  return (moves) => (moves.some((move) => move.after && happens(move)) ? undefined : unseen);
}

const isInTheOpen = ({ grid, from }: Move): boolean => grid.neighbours(from).length === COMPASS.length;
const isStrongFighter = (move: Move): boolean => isBeside(move, "M") && move.playerBefore[0] > 100;
const isStep = ({ outcome }: Move): boolean => outcome === "walked";

export const EVERY_DIRECTION: readonly Judge[] = [
  sometimes({
    name: "a step",
    happens: isStep,
    mightHappen: isInTheOpen,
    problem:
      '"P" never moves. Add -1, 0 or 1, drawn at random, to its row and to its column, and put "P" on that tile.',
  }),
  ...COMPASS.map((way) =>
    sometimes({
      name: `a step ${shift(way)}`,
      happens: (move) => isInTheOpen(move) && move.grid.toward(move.from, way) === move.to,
      mightHappen: isInTheOpen,
      problem: `"P" never moves ${shift(way)}. Draw each change from all of -1, 0 and 1: some random functions leave out their upper end.`,
    }),
  ),
];

/** A player that cannot go every way may never get to the exit, or to a monster. */
const ifLame = (moves: readonly Move[]): string[] => (EVERY_DIRECTION.some((judge) => judge(moves)) ? ["steps"] : []);
const ifNoFight = (moves: readonly Move[]): string[] => (moves.some(hasFought) ? [] : ["guess"]);

export const stays = sometimes({
  name: "a move that stays put",
  happens: (move) => isInTheClear(move) && move.outcome === "stayed",
  mightHappen: isInTheClear,
  problem: '"P" never stays where it is. Draw each change from all of -1, 0 and 1, and let both be 0.',
});

export const wins = sometimes({
  name: "a win",
  happens: ({ outcome }) => outcome === "won",
  mightHappen: (move) => isBeside(move, "E"),
  problem: `The maze never becomes "W". ${LOOK_FIRST}`,
  blockers: ifLame,
});

export const fights = sometimes({
  name: "a fight",
  happens: hasFought,
  mightHappen: (move) => isBeside(move, "M"),
  problem: 'There is never a fight. Start one, by asking for a guess, when the target tile is "M".',
  blockers: ifLame,
});

export const defeats = sometimes({
  name: "a defeated monster",
  happens: isDefeat,
  mightHappen: isStrongFighter,
  problem:
    'The player never takes the tile of a monster, however strong. When the fight is won, put "P" where the "M" was.',
  blockers: (moves) => (moves.some(isWonByFighting) ? ["win"] : []),
});

export const loses = sometimes({
  name: "a lost game",
  happens: ({ outcome }) => outcome === "lost",
  mightHappen: (move) => isBeside(move, "M") && move.playerBefore[0] === 1,
  problem:
    'The game is never lost, even with a health of 1. The monster must hit back, and at 0 or less every tile becomes "L".',
  blockers: ifNoFight,
});

export const losesHealth = sometimes({
  name: "a wound",
  happens: survivesHurt,
  mightHappen: isStrongFighter,
  problem:
    "The player never comes out of a fight alive with less health. Take each of the monster's blows off it, and put what is left into the player that you return.",
  blockers: (moves) => [...ifNoFight(moves), ...(moves.some(({ player }) => player) ? [] : ["results"])],
});

export const afterAStep = shownBy(isStep, "results", "steps");
export const afterAFight = shownBy(hasFought, "guess");
export const afterAWin = shownBy((move) => move.outcome === "won" && isAcknowledged(move), "win");
export const afterALoss = shownBy((move) => move.outcome === "lost" && isAcknowledged(move), "loss");
export const afterADefeat = shownBy(isDefeat, "fight");
