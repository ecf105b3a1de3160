import { check, checkFields, FUNCTION, orNothing, type Shape } from "../../core/arguments.ts";
import { pick, type Roll } from "../../core/dice.ts";
import { sentences } from "../../core/display.ts";
import { defined, InputError } from "../../core/errors.ts";
import { checkBoard } from "../../core/faults.ts";
import type { Offset } from "../../core/grid.ts";
import { piecesOn } from "../../core/pieces.ts";
import { settle } from "../../core/settings.ts";
import { Turn } from "../../core/state.ts";
import { OFF_THE_BOARD } from "./controls.ts";
import { maze as mode } from "./mode.ts";
import { PIECES } from "./pieces.ts";
import { fight, isGuess, move, type Pair, start, targetsOf } from "./rules.ts";
import { type MazeSettings, settings } from "./settings.ts";

type Maze = readonly (readonly string[])[];

export interface MoveIo {
  /** Gives the player's guess, from 1 to `range`. */
  ask(range: number): number | string;
  say?(message: string): void;
  /** Left out, the move is a roll. */
  readonly direction?: Offset | undefined;
}

export interface MoveResult {
  maze: string[][];
  player: Pair;
  gameOver: boolean;
}

const MOST_ANSWERS = 100;

/** Makes one move in any maze, with its fight if there is one. It changes none of its arguments. */
export function makeMove(maze: Maze, player: Readonly<Pair>, io: MoveIo, roll: Roll): MoveResult {
  checkShapes(maze, player, io);
  const [health, damage] = player;
  if (isFinished(maze)) return { maze: maze.map((row) => [...row]), player: [health, damage], gameOver: true };
  const level = {
    mode,
    settings: settle(settings, { health, damage }),
    seed: "",
    rows: maze.map((row) => row.join("")),
  };
  checkBoard(level);
  const turn = new Turn(start(level));
  const { state, events } = turn;
  const { grid } = state.board;
  const display = (): void => {
    for (const sentence of sentences(mode.display, events.splice(0), grid)) io.say?.(sentence);
  };

  const target = io.direction
    ? grid.shifted(state.hero, io.direction)
    : pick(roll, targetsOf(grid, state.hero, "ROLL"));
  if (target === undefined) io.say?.(OFF_THE_BOARD);
  else move(turn, target, roll);
  display();
  if (state.own) fight(turn, state.own, askForGuess(io, level.settings));
  display();

  const symbols = state.tiles.map((tile) => defined(piecesOn(PIECES, tile, tile.at === state.hero)[0]).glyph);
  return { maze: grid.rows(symbols), player: [state.health, damage], gameOver: state.status !== "playing" };
}

function isFinished(maze: Maze): boolean {
  return maze.every((row) => row.length === maze.length) && /^(W+|L+)$/.test(maze.flat().join(""));
}

function askForGuess(io: MoveIo, rules: MazeSettings): number {
  const range = rules["guess-range"];
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const answer = io.ask(range);
    if (typeof Object(answer).then === "function") {
      throw new InputError("ask gave a promise, but makeMove cannot wait. Return the guess itself.");
    }
    const guess = typeof answer === "string" && /^\d+$/.test(answer.trim()) ? Number(answer) : answer;
    if (typeof guess === "number" && isGuess(guess, rules)) return guess;
  }
  throw new InputError(`ask gave ${MOST_ANSWERS} answers, and none was a whole number from 1 to ${range}.`);
}

function checkShapes(maze: Maze, player: Readonly<Pair>, io: MoveIo): void {
  const isSymbol = (tile: unknown): boolean => typeof tile === "string" && tile.length === 1;
  const isRow = (row: unknown): boolean => Array.isArray(row) && [...row].every(isSymbol);
  const isMaze = (rows: unknown): boolean => Array.isArray(rows) && [...rows].every(isRow);
  const pair = (words: string, fits: (item: number) => boolean): Shape => [
    words,
    (value) => Array.isArray(value) && value.length === 2 && [...value].every(fits),
  ];
  check("The maze", maze, ['an array of rows, each an array of "P", "E", "M" and "0"', isMaze]);
  check("The player", player, pair("[health, damage], in whole numbers", Number.isInteger));
  checkFields("io", io, {
    ask: FUNCTION,
    say: orNothing(FUNCTION),
    direction: orNothing(pair("[dx, dy], each -1, 0 or 1", (change) => [-1, 0, 1].includes(change))),
  });
}
