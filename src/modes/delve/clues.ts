// A clue is a set of tiles and the summed damage of their hidden and awake monsters.
// Light, calls, the solver, hints and labels all learn from here which tiles those are.

import { type Direction, type Grid, gridOf, OFFSETS, type Place } from "../../core/grid.ts";
import { isSolid, type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { KINDS, type Kind } from "./pieces.ts";
import { isDeep } from "./settings.ts";
import { mixesOf } from "./sums.ts";

type Known = Pick<View, "tiles">;

export const isLit = (tile: Tile): boolean => tile.number !== null && !isSolid(tile);
export const mayHide = (tile: Tile): boolean => tile.dark && tile.ground === "floor";
/** Treasure in the dark proves a monster. */
export const hasTreasure = (tile: Tile): boolean => tile.gold || tile.gem === true;
export const awakeDamage = ({ monster }: Tile): number => (monster && !monster.asleep ? monster.damage : 0);

/** The places that the number at a place counts: a gargoyle's line, or else the neighbours. */
export function countedBy(known: Known, grid: Grid, at: Place): readonly Place[] {
  const { facing } = tileAt(known, at);
  return facing ? lineFrom(known, grid, at, facing) : grid.neighbours(at);
}

function lineFrom(known: Known, grid: Grid, from: Place, way: Direction): Place[] {
  const offset = OFFSETS[way];
  const line: Place[] = [];
  for (let at = grid.shifted(from, offset); at !== undefined; at = grid.shifted(at, offset)) {
    if (isSolid(tileAt(known, at))) break;
    line.push(at);
  }
  return line;
}

/** The places of the numbers that count a place: its lit neighbours, and the gargoyles that look at it. */
export function numbersCounting(known: Known, grid: Grid, at: Place): Place[] {
  const numbers = grid.neighbours(at).filter((next) => isLit(tileAt(known, next)));
  for (const side of grid.sides(at)) {
    const end = firstSolid(known, grid, at, side - at);
    if (end?.facing && countedBy(known, grid, end.at).includes(at)) numbers.push(end.at);
  }
  return numbers;
}

/** Looks along a row or a column, `stride` places at a time. */
function firstSolid({ tiles }: Known, grid: Grid, from: Place, stride: number): Tile | undefined {
  for (let at = from; grid.sides(at).includes(at + stride); at += stride) {
    const tile = tiles[at + stride];
    if (tile && isSolid(tile)) return tile;
  }
  return undefined;
}

const kindLists: (readonly Kind[])[] = [];

/**
 * The kinds that the dark may hold. Depth 1 promises that its boards never need the counts, so it rules none out.
 * Equal lists are one object, so that tables can be filed under them.
 */
export function kindsLeft({ settings, hidden }: View): readonly Kind[] {
  const isLeft = (kind: Kind): boolean => (hidden?.[kind] ?? -1) >= (isDeep(settings) ? 1 : 0);
  const key = KINDS.reduce((bits, kind) => 2 * bits + Number(isLeft(kind)), 0);
  kindLists[key] ??= KINDS.filter(isLeft);
  return kindLists[key];
}

export const isAllFound = (view: View): boolean => kindsLeft(view).length === 0;

/** A number, as far as it is still to be explained. */
export interface Clue {
  readonly tile: Tile;
  /** The part of the number that the monsters in sight do not explain. */
  readonly hidden: number;
  /** The tiles that could hold it, and the kinds that could make it. */
  readonly dark: readonly Tile[];
  readonly kinds: readonly Kind[];
  /** How many of those tiles have treasure, and how many mixes of monsters could make it. */
  readonly treasures: number;
  readonly ways: number;
}

/** The numbers that count something hidden, in reading order. */
export function cluesOf(view: View): Clue[] {
  const grid = gridOf(view);
  const kinds = kindsLeft(view);
  const clues: Clue[] = [];
  for (const tile of view.tiles) {
    if (!tile.number) continue;
    const dark: Tile[] = [];
    let hidden = tile.number;
    for (const at of countedBy(view, grid, tile.at)) {
      const counted = tileAt(view, at);
      if (mayHide(counted)) dark.push(counted);
      else hidden -= awakeDamage(counted);
    }
    if (hidden === 0) continue;
    const treasures = dark.reduce((count, each) => count + Number(hasTreasure(each)), 0);
    clues.push({ tile, hidden, dark, kinds, treasures, ways: mixesOf({ hidden, dark, kinds, treasures }).length });
  }
  return clues;
}
