// The calls of make_move that the checks are made on.

import { defined } from "../../core/errors.ts";
import { gridOf } from "../../core/grid.ts";
import { create } from "./creations.ts";
import { countOf, hasPieces, isSymbol } from "./mazes.ts";
import { type Move, type Player, readMove } from "./move.ts";
import type { Script } from "./script.ts";

const USUAL: Player = [5, 2];
/** Whatever the monsters' strength, the second dies of one blow, and the third outlives one. */
const PLAYERS: readonly Player[] = [USUAL, [1, 1], [999, 999]];

/**
 * Twelve things must each be seen once: eight directions, a win, a loss, a monster defeated and health lost. However a
 * right answer stays on the board, some maze below shows each with a chance of 1 in 9 or more, so it misses one with a
 * chance under 12 × (8/9)^200, which is 7e-10.
 */
const TIMES = 200;

const GIVEN: readonly (readonly [maze: string, player: Player])[] = [
  ["P00 000 00E", USUAL],
  ["E00 000 00P", USUAL],
  ["0PE 000 000", USUAL],
  ...PLAYERS.map((player) => ["PM0 MM0 00E", player] as const),
  ["00000 000P0 00000 00000 E000M", USUAL],
  ["M000000 0000000 00000E0 0000000 0000000 00P0000 0000000", USUAL],
];

const OWN_GAMES = 120;
const OWN_SIZES = [3, 4, 5, 5];
const MOVES_A_GAME = 10;

async function move(
  script: Script,
  size: number,
  tiles: readonly string[],
  player: Player,
  times = 1,
): Promise<Move[]> {
  const grid = gridOf({ width: size, height: size });
  const calls = await script.call("move", [grid.rows(tiles), player], times);
  return calls.map((call) => readMove(call, grid, tiles, player));
}

/** Moves in mazes of ours. */
export async function tryGivenMazes(script: Script): Promise<Move[]> {
  const moves: Move[] = [];
  for (const [maze, player] of GIVEN) {
    const rows = maze.split(" ");
    moves.push(...(await move(script, rows.length, [...rows.join("")], player, TIMES)));
  }
  return moves;
}

/** Games in the student's own mazes, each played straight after it is made. */
export async function tryOwnMazes(script: Script): Promise<Move[]> {
  const moves: Move[] = [];
  for (let game = 0; game < OWN_GAMES; game++) {
    const size = defined(OWN_SIZES[game % OWN_SIZES.length]);
    let player = PLAYERS[game % PLAYERS.length];
    let tiles = (await create(script, size, 3))[0]?.tiles;
    for (let turn = 0; turn < MOVES_A_GAME && player && player[0] > 0 && isPlayable(tiles); turn++) {
      const [made] = await move(script, size, tiles, player);
      if (!made) return moves;
      moves.push(made);
      [tiles, player] = [made.after, made.player];
    }
  }
  return moves;
}

function isPlayable(tiles: readonly unknown[] | undefined): tiles is string[] {
  return tiles !== undefined && hasPieces(tiles, countOf(tiles, "M")) && tiles.every(isSymbol);
}
