// A view as arrays of whole numbers. Trained agents depend on these, so a list may only grow at its end.

import { STRAIGHT } from "../../core/grid.ts";
import { turnsLeft } from "../../core/level-rules.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Tile } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";

const GROUNDS = ["floor", "wall", "station", "spent", "exit", "bones", "gargoyle", "won", "lost"];
const HIDING = ["little", "bad", "imp", "dragon"];
const MONSTERS = [undefined, ...HIDING, "maze"];
const FACINGS = [null, ...STRAIGHT];

/** One number read from a tile or a view, and its bounds. */
export interface Feature<Source> {
  readonly least: number;
  readonly most: number;
  read(source: Source): number;
}

function flag<Source>(read: (source: Source) => boolean | undefined): Feature<Source> {
  return { least: 0, most: 1, read: (source) => (read(source) ? 1 : 0) };
}

function amount<Source>(read: (source: Source) => number | undefined, most: number = LIMITS.stat): Feature<Source> {
  return { least: 0, most, read: (source) => read(source) ?? 0 };
}

/** A word's place in its list. A word that a changed game adds gets the number after the last. */
function code<Word>(words: readonly Word[], read: (tile: Tile) => Word): Feature<Tile> {
  return amount((tile) => (words.includes(read(tile)) ? words.indexOf(read(tile)) : words.length), words.length);
}

/** The layers of the board, after the first, which marks the hero. */
export const LAYERS: Readonly<Record<string, Feature<Tile>>> = {
  ground: code(GROUNDS, (tile) => tile.ground),
  gold: flag((tile) => tile.gold),
  gem: flag((tile) => tile.gem),
  dark: flag((tile) => tile.dark),
  number: { least: -1, most: LIMITS.stat, read: (tile) => tile.number ?? -1 },
  monster: code(MONSTERS, (tile) => tile.monster?.kind),
  damage: amount((tile) => tile.monster?.damage),
  strikes: amount((tile) => tile.monster?.strikes),
  wounded: flag((tile) => tile.monster?.wounded),
  asleep: flag((tile) => tile.monster?.asleep),
  facing: code(FACINGS, (tile) => tile.facing),
};

/** The arrays that follow the board. */
export const LISTS: Readonly<Record<string, readonly Feature<View>[]>> = {
  hero: [
    amount((view) => view.x, LIMITS.side - 1),
    amount((view) => view.y, LIMITS.side - 1),
    amount((view) => view.health),
    amount((view) => view.maxHealth),
    amount((view) => view.gold),
    amount((view) => view.caches),
    { least: -1, most: LIMITS.stat, read: limitedTurns },
  ],
  hidden: HIDING.map((kind) => amount((view) => view.hidden?.[kind])),
  fight: [
    amount(({ fight, tiles }) => (fight ? tiles[fight.at]?.x : 0), LIMITS.side - 1),
    amount(({ fight, tiles }) => (fight ? tiles[fight.at]?.y : 0), LIMITS.side - 1),
    amount(({ fight }) => fight?.health),
    amount(({ fight }) => fight?.damage),
  ],
};

/** -1 with no limit. */
function limitedTurns({ settings, turns }: View): number {
  const left = turnsLeft(settings, turns);
  return Number.isFinite(left) ? Math.min(left, LIMITS.stat) : -1;
}

/** Gold and gems on a tile. */
export function treasureOn({ gold, gem }: Tile): number {
  return Number(gold) + Number(gem);
}
