import type { Roll } from "../../core/dice.ts";
import { InputError } from "../../core/errors.ts";
import type { GameEvent } from "../../core/events.ts";
import { gridOf, type Offset } from "../../core/grid.ts";
import { settle } from "../../core/settings.ts";
import { sentenceFor } from "../../core/words.ts";
import { beginFight, type Fighter, finishFight, isGuess } from "./fight.ts";
import { maze as mode } from "./mode.ts";
import { rollTarget } from "./moves.ts";
import { checkMaze } from "./rules.ts";
import { type MazeSettings, settings } from "./settings.ts";

type Maze = readonly (readonly string[])[];

export interface MoveIo {
  /** Gives the player's guess, from 1 to `range`. */
  ask(range: number): number;
  say?(message: string): void;
  /** Left out, the move is a roll. */
  readonly direction?: Offset | undefined;
}

export interface MoveResult {
  maze: string[][];
  player: [health: number, damage: number];
  gameOver: boolean;
}

const MOST_ANSWERS = 100;

/** Makes one move in any maze, with its fight if there is one. It changes none of its arguments. */
export function makeMove(maze: Maze, player: Fighter, io: MoveIo, roll: Roll): MoveResult {
  checkShapes(maze, player, io);
  let [health, damage] = player;
  const grid = gridOf({ width: maze.length, height: maze.length });
  const tiles = maze.flat();
  const result = (gameOver: boolean): MoveResult => ({ maze: grid.rows(tiles), player: [health, damage], gameOver });
  const tell = (event: GameEvent): void => io.say?.(sentenceFor(event, grid) ?? "");
  const finish = (won: boolean): MoveResult => {
    tell({ type: "end", won });
    tiles.fill(won ? "W" : "L");
    return result(true);
  };

  if (isFinished(maze)) return result(true);
  checkMaze({ mode, rows: maze.map((row) => row.join("")) });
  const rules = settle(settings, { health, damage });

  const from = tiles.indexOf("P");
  const target = io.direction ? grid.shifted(from, io.direction) : rollTarget(grid, from, roll);
  if (target === undefined) return result(false);
  if (tiles[target] === "E") return finish(true);
  if (tiles[target] === "M") {
    const fight = beginFight(target, rules, roll, tell);
    health = finishFight(fight, askForGuess(io, rules), player, tell);
    if (health === 0) return finish(false);
  }
  tiles[from] = "0";
  tiles[target] = "P";
  tell({ type: "position", at: target });
  return result(false);
}

function isFinished(maze: Maze): boolean {
  return maze.every((row) => row.length === maze.length) && /^(W+|L+)$/.test(maze.flat().join(""));
}

function askForGuess(io: MoveIo, rules: MazeSettings): number {
  const range = rules["guess-range"];
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const answer = io.ask(range);
    if (isGuess(answer, rules)) return answer;
  }
  throw new InputError(`ask gave ${MOST_ANSWERS} answers, and none was a whole number from 1 to ${range}.`);
}

/** Callers in plain JavaScript have no compiler to check these for them. */
function checkShapes(maze: Maze, player: Fighter, io: MoveIo): void {
  const isSymbol = (tile: unknown): boolean => typeof tile === "string" && tile.length === 1;
  const isPair = (pair: unknown, fits: (item: number) => boolean): boolean =>
    Array.isArray(pair) && pair.length === 2 && pair.every(fits);

  if (!Array.isArray(maze) || ![...maze].every((row) => Array.isArray(row) && [...row].every(isSymbol))) {
    throw new InputError('The maze must be an array of rows, each an array of "P", "E", "M" and "0".');
  }
  if (!isPair(player, Number.isInteger)) throw new InputError("The player must be [health, damage], in whole numbers.");
  if (typeof io?.ask !== "function") throw new InputError("io.ask must be a function that gives the player's guess.");
  if (io.direction !== undefined && !isPair(io.direction, (change) => [-1, 0, 1].includes(change))) {
    throw new InputError("io.direction must be [dx, dy], each -1, 0 or 1.");
  }
}
