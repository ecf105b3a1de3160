// The calls of make_move that the checks are made on.

import { defined } from "../../../core/errors.ts";
import { gridOf } from "../../../core/grid.ts";
import { mean } from "../../marks/class-marks.ts";
import type { Job } from "../finder.ts";
import { hasRunAway } from "../messages.ts";
import type { StudentFunction } from "../student-function.ts";
import { create } from "./creations.ts";
import { countOf, hasPieces, isSymbol } from "./mazes.ts";
import { type Habits, type Move, type Player, readMove, resultsOf, type Start } from "./move.ts";

export const USUAL: Player = [5, 2];
export const STRONG: Player = [999, 999];
/** Whatever the monsters' strength, the second dies of one blow. */
const PLAYERS: readonly Player[] = [USUAL, [1, 1], STRONG];

/**
 * However a right answer stays on the board, at least a third of its moves here are fights. The second is for a player
 * that never goes down or to the right, so that this slip does not cost the fight too.
 */
export const ARENAS = ["PM0 MM0 00E", "E00 0MM 0MP"] as const;

/**
 * Eleven things must each be seen once: nine steps, a win and a loss. Some maze below shows each with a chance of
 * 1 in 9 or more, so a right answer misses one with a chance under 11 × (8/9)^200, which is 7e-10.
 */
const TIMES = 200;

/** Fights come last, so that a function which hangs in one has been seen to do the rest. */
const GIVEN: readonly Start[] = [
  startOf("P00 000 00E", USUAL),
  startOf("E00 000 00P", USUAL),
  startOf("0PE 000 000", USUAL),
  startOf("000 000 EP0", USUAL),
  startOf("00000 000P0 00000 00000 E000M", USUAL),
  startOf("M000000 0000000 00000E0 0000000 0000000 00P0000 0000000", USUAL),
  ...ARENAS.flatMap((maze) => PLAYERS.map((player) => startOf(maze, player))),
];

/** Nothing happens in these. Their far corners show up a function that takes the size for some other. */
const CALM = ["E000 0000 0000 000P", "E00000 000000 000000 000000 000000 00000P"].map((maze) => startOf(maze, USUAL));
const CALM_TIMES = 30;

const OWN_GAMES = 120;
const OWN_SIZES = [3, 4, 5, 7];
const MOVES_A_GAME = 10;

/** A guess is typed this often, since the first question may only ask for Enter. */
const TYPINGS = 3;

export function startOf(maze: string, playerBefore: Player): Start {
  const rows = maze.split(" ");
  return { grid: gridOf({ width: rows.length, height: rows.length }), before: [...rows.join("")], playerBefore };
}

/** What is left to chance in a move, and what is typed. */
export interface Luck {
  readonly dice?: number;
  readonly guess?: number;
  /** A person's answers, in place of a guess. */
  readonly typed?: readonly string[];
}

export function fresh(times: number): Luck[] {
  return Array(times).fill({});
}

/** A student's make_move. */
export class Mover {
  readonly studentFunction: StudentFunction;
  readonly #takesArrays: boolean;
  #habits: Habits = { usualQuestions: 0 };

  constructor(studentFunction: StudentFunction, takesArrays: boolean) {
    this.studentFunction = studentFunction;
    this.#takesArrays = takesArrays && studentFunction.script.isPython;
  }

  /** Makes a move from that start with each luck. */
  async move(start: Start, lucks: readonly Luck[]): Promise<Move[]> {
    const rows = start.grid.rows(start.before);
    const maze = this.#takesArrays ? { ndarray: rows } : rows;
    const values = { maze, player: start.playerBefore, size: rows.length };
    const trials = lucks.map(({ dice, guess = 1, typed = Array(TYPINGS).fill(String(guess)) }) => ({
      values,
      dice,
      typed,
    }));
    return (await this.studentFunction.call(trials)).map((call) => readMove(call, start, this.#habits));
  }

  async moveFromEach(starts: readonly Start[], times: number): Promise<Move[]> {
    const moves: Move[] = [];
    for (const start of starts) moves.push(...(await this.move(start, fresh(times))));
    return moves;
  }

  /** The moves that teach this are not judged, so one that hangs is forgiven. */
  async learnHabits(): Promise<void> {
    const calls = (await this.moveFromEach(CALM, CALM_TIMES)).filter(({ after }) => after).map(({ call }) => call);
    this.studentFunction.isGivenUp = false;
    if (calls.length === 0) return;
    const keys = calls.flatMap(resultsOf).filter(([, value]) => String(value) === String(USUAL));
    const commonest = keys.find(([key]) => keys.filter(([other]) => other === key).length > calls.length / 2);
    this.#habits = { playerKey: commonest?.[0], usualQuestions: Math.min(...calls.map(({ questions }) => questions)) };
  }
}

/** A student who makes NumPy arrays is given them. */
export function moving(takesArrays: boolean): Job {
  return {
    names: { python: "make_move", javascript: "makeMove" },
    orders: [
      ["maze", "player"],
      ["player", "maze"],
      ["maze", "player", "size"],
      ["maze", "size", "player"],
      ["size", "maze", "player"],
      ["player", "maze", "size"],
      ["player", "size", "maze"],
      ["size", "player", "maze"],
      ["maze", "player", "size", "size"],
    ],
    async audition(candidate): Promise<number> {
      const moves = await new Mover(candidate, takesArrays).moveFromEach(CALM, CALM_TIMES);
      const signs = moves.flatMap(({ call, after, player }) =>
        [call.result, after, player].map((sign) => Number(!!sign)),
      );
      // A helper that only fights may return all that a move does.
      return mean(signs) / (moves.some(({ outcome }) => outcome === "walked") ? 1 : 2);
    },
  };
}

/** Moves in mazes of ours. */
export function tryGivenMazes(mover: Mover): Promise<Move[]> {
  return mover.moveFromEach(GIVEN, TIMES);
}

/** Games in the student's own mazes, each played straight after it is made. */
export async function tryOwnMazes(creator: StudentFunction, mover: Mover): Promise<Move[]> {
  const moves: Move[] = [];
  for (let game = 0; game < OWN_GAMES; game++) {
    const size = defined(OWN_SIZES[game % OWN_SIZES.length]);
    const grid = gridOf({ width: size, height: size });
    let player = PLAYERS[game % PLAYERS.length];
    let tiles = (await create(creator, size, 3))[0]?.tiles;
    for (let turn = 0; turn < MOVES_A_GAME && player && player[0] > 0 && isPlayable(tiles); turn++) {
      const [move] = await mover.move({ grid, before: tiles, playerBefore: player }, fresh(1));
      if (!move) return moves;
      moves.push(move);
      if (hasRunAway(move.call)) return moves;
      tiles = move.after;
      player = move.player;
    }
  }
  return moves;
}

function isPlayable(tiles: readonly unknown[] | undefined): tiles is string[] {
  return tiles !== undefined && hasPieces(tiles, countOf(tiles, "M")) && tiles.every(isSymbol);
}
