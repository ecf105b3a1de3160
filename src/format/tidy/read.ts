// A file from a person comes in here. All of this folder's guesses end in clean levels for the strict reader.

import { defined, InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Wishes } from "../../modes/index.ts";
import { checkKind } from "../file-kind.ts";
import { attempt, LineError, splitLines } from "../lines.ts";
import { fromLink, isLink } from "../link.ts";
import { buildPack, gamesOf, hasFloor, type Pack, withRest } from "../pack.ts";
import { buildGame } from "../read.ts";
import { filledWidth, type LooseLine, splitCells } from "./cells.ts";
import type { LineWidth } from "./empty-cells.ts";
import { findSureRows, tidyLevel } from "./level.ts";
import { splitLevels } from "./packs.ts";
import { findRests } from "./settings.ts";
import { splitTexts } from "./texts.ts";
import { findSecondBoard } from "./titles.ts";

/** This is several times what the largest board takes with a line for each tile. */
const MOST_LINES = 50_000;

export function tidyAndReadGame(file: string, wishes: Wishes = {}): Game {
  const lines = tidyLines(file);
  const { length } = splitLevels(lines);
  if (length > 1) throw new InputError(`This is a pack of ${length} levels, not one game. Open it as a pack.`);
  return defined(gamesOf(readLevels([lines], wishes))[0]);
}

export function tidyAndReadPack(file: string, wishes: Wishes = {}): Pack {
  const all = tidyLines(file);
  const levels = splitLevels(all);
  // A spreadsheet pads every level to the widest line of the whole pack.
  const widths = all.map(({ number, text }) => ({ number, columns: filledWidth(splitCells(text)) }));
  const widest = levels.length > 1 ? widths.sort((one, other) => other.columns - one.columns).slice(0, 1) : [];
  return readLevels(levels, wishes, widest);
}

function readLevels(levels: LooseLine[][], wishes: Wishes, packWidths?: readonly LineWidth[]): Pack {
  const split = levels.map(splitTexts);
  const texts = split.map((level) => level.texts);
  const pack = buildPack(levels, texts, (lines) => readLevel(lines, wishes, packWidths));
  const untitled = split.flatMap((level) => level.rest);
  return withRest(pack, findRests(untitled, hasFloor(pack)));
}

/** Two boards that are read as one can fail in many ways, and none of those names the cause. */
function readLevel(lines: readonly LooseLine[], wishes: Wishes, packWidths?: readonly LineWidth[]): Game {
  const game = attempt(() => buildGame(tidyLevel(lines, packWidths), wishes));
  if (!(game instanceof InputError)) return game;
  const second = findSecondBoard(findSureRows(lines) ?? []);
  if (!second) throw game;
  const fix = "Put a line of --- between two levels; if this is all one board, keep one P.";
  throw new LineError(second, `Another board seems to start here, with a second hero. ${fix}`);
}

/** Finds the game file in what a person gave: the file itself, or a link, alone or in a message. */
export function fileIn(text: string): string {
  if (isLink(text)) return fromLink(text);
  const isShared = /#game=|^Goldmaze\b/m.test(text);
  if (!isShared || findSureRows(tidyLines(text.replace(/^.*#game=.*$/gm, "")))?.length !== 0) return text;
  if (text.includes("#game=")) return fromLink(text);
  throw new InputError("This is a shared result, which holds no board. Ask for the game's link.");
}

/** A file of some other kind is refused here, before anything is guessed of its lines. */
function tidyLines(file: string): LooseLine[] {
  checkKind(file, "game");
  const lines: LooseLine[] = [];
  for (const { number, text: typed } of splitLines(file)) {
    const text = typed
      .replace(/[\ufeff\u200b]/g, "")
      .replace(/\p{Zs}/gu, " ")
      .replaceAll("…", "...")
      .replace(/(\s*)\[,(\d+)\]|^\s*\[(\d+),\](?= )/gy, "$1$2$3"); // R's labels start a line, and would pass for arrays.
    if (text) lines.push({ number, text, typed });
    if (lines.length > MOST_LINES) throw new LineError({ number }, "No pack needs so many lines. Split it.");
  }
  return lines;
}
