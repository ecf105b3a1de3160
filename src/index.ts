// The library. Every name here is kept in every later release, so add one only if it is meant to last.

import type { Bot, BotView } from "./bots/bot.ts";
import { type Played, playOut } from "./bots/play-out.ts";
import { GamePosition, type Position } from "./bots/position.ts";
import { freshSeed, realRoll } from "./chance.ts";
import type { Roll } from "./core/dice.ts";
import { InputError } from "./core/errors.ts";
import type { Hint, Solution } from "./core/expert.ts";
import { Game as Engine } from "./core/game.ts";
import { LIMITS } from "./core/limits.ts";
import type { Level } from "./core/mode.ts";
import type { View } from "./core/view.ts";
import * as packs from "./file/pack.ts";
import * as reader from "./file/read.ts";
import * as writer from "./file/write.ts";
import * as experts from "./modes/experts.ts";
import { type ModeName, modeNamed, type Wishes, wishedSettings } from "./modes/index.ts";
import * as creating from "./modes/maze/create-maze.ts";
import * as moving from "./modes/maze/make-move.ts";

export type { Bot, BotView } from "./bots/bot.ts";
export { BOTS } from "./bots/built-in.ts";
export type { Report } from "./bots/tally.ts";
export { Tally } from "./bots/tally.ts";
export type { GameEvent } from "./core/events.ts";
export type { Tile } from "./core/tile.ts";
export { fromLink, toLink } from "./file/link.ts";
export type { Hint, ModeName, Played, Position, Roll, Solution, View, Wishes };
export { InputError };

/** A game in play. Its secrets are no part of this type. */
export type Game = Pick<Engine, "view" | "actions" | "undos" | "hints" | "play" | "undo" | "redo" | "restart">;

function engineOf(game: Game): Engine {
  if (game instanceof Engine) return game;
  throw new InputError("That is not a game. Make one with newGame or readGame.");
}

/** Deals a board. With no seed it is a different one each time. */
export function newGame(mode: ModeName, wishes: Wishes = {}): Game {
  const rules = modeNamed(String(mode));
  return new Engine(experts.deal(rules, String(wishes.seed ?? freshSeed()), wishedSettings(rules, wishes)));
}

function fileOf(file: string | Uint8Array): string | Uint8Array {
  if (typeof file === "string" || file instanceof Uint8Array) return file;
  throw new InputError("A reader takes a file's text or bytes. For an array of rows, pass JSON.stringify(rows).");
}

export function readGame(file: string | Uint8Array, wishes?: Wishes): Game {
  return reader.readGame(fileOf(file), wishes);
}

export function writeGame(game: Game): string {
  return writer.writeGame(engineOf(game));
}

export type Pack = packs.Pack<Game | InputError>;

/** A level that cannot be read keeps its place, as the error that says why. */
export function readPack(file: string | Uint8Array, wishes?: Wishes): Pack {
  return packs.readPack(fileOf(file), wishes);
}

/** Throws the error of a level that could not be read, sooner than leave it out. */
export function writePack(pack: Pack): string {
  const { name = "", student = "", levels } = pack ?? {};
  const hasLevels = Array.isArray(levels) && levels.length > 0 && levels.length <= LIMITS.levels;
  if (!hasLevels || typeof name !== "string" || typeof student !== "string") {
    throw new InputError(`writePack takes { name, levels }: a text, and 1 to ${LIMITS.levels} games.`);
  }
  return writer.writePack({ name, student }, packs.gamesOf(pack).map(writeGame));
}

/** A level's title, intro and outro, where it has them. */
export function textsOf(game: Game): NonNullable<Level["texts"]> {
  return { ...engineOf(game).level.texts };
}

/** Whether and how the position can be won. The solvers of the classic games know the secrets. */
export function solve(game: Game): Solution {
  return experts.solve(engineOf(game).state);
}

/** Where a game stands now, to search from. The game itself is left as it is. */
export function positionOf(game: Game): Position {
  return new GamePosition(engineOf(game));
}

export function hint(view: View): Hint {
  if (Array.isArray(view?.tiles)) return experts.hint(view);
  throw new InputError("hint takes a view, such as game.view.");
}

/** Has a bot play a game's board from its start. The game itself is left as it is. */
export function playBot(game: Game, bot: Bot<BotView>, maxActions?: number): Played {
  return playOut(engineOf(game).level, bot, maxActions);
}

export function createMaze(size: number, monsters: number, roll: Roll = realRoll): string[][] {
  return creating.createMaze(size, monsters, checked(roll));
}

export function makeMove(
  maze: readonly (readonly string[])[],
  player: readonly [health: number, damage: number],
  io: moving.MoveIo & { readonly roll?: Roll | undefined },
): moving.MoveResult {
  return moving.makeMove(maze, player, io, checked(io?.roll ?? realRoll));
}

function checked(roll: Roll): Roll {
  return (n) => {
    const rolled = roll(n);
    if (Number.isInteger(rolled) && rolled >= 0 && rolled < n) return rolled;
    throw new InputError(`roll(${n}) gave ${rolled}. It must give a whole number from 0 to ${n - 1}.`);
  };
}
