// A clue is a set of tiles and the summed damage of their hidden and awake monsters.
// Light, calls, the solver, hints and labels all learn from here which tiles those are.

import { type Direction, type Grid, gridOf, type Place } from "../../core/grid.ts";
import { isSolid, type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { type Kind, kindsAt } from "./pieces.ts";
import { isDeep } from "./settings.ts";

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
  const line: Place[] = [];
  for (let at = grid.toward(from, way); at !== undefined; at = grid.toward(at, way)) {
    if (isSolid(tileAt(known, at))) break;
    line.push(at);
  }
  return line;
}

/** Each way to look from a tile, and the way that a gargoyle there would face to look back. */
const FACING_BACK = [
  ["N", "S"],
  ["E", "W"],
  ["S", "N"],
  ["W", "E"],
] as const;

/** The places of the numbers that count a place: its lit neighbours, and the gargoyles that look at it. */
export function numbersCounting(known: Known, grid: Grid, at: Place): Place[] {
  const numbers = grid.neighbours(at).filter((next) => isLit(tileAt(known, next)));
  for (const [way, back] of FACING_BACK) {
    const end = grid.toward(lineFrom(known, grid, at, way).at(-1) ?? at, way);
    if (end !== undefined && tileAt(known, end).facing === back) numbers.push(end);
  }
  return numbers;
}

const knownLists = new Map<string, readonly Kind[]>();

/**
 * The kinds that the dark may hold. Depth 1 promises that its boards never need the counts, so it rules none out.
 * Equal lists are one object, so that tables can be filed under them.
 */
export function kindsLeft({ settings, hidden }: View): readonly Kind[] {
  const kinds = kindsAt(settings).filter((kind) => !isDeep(settings) || hidden?.[kind]);
  const known = knownLists.get(kinds.join()) ?? kinds;
  if (known === kinds) knownLists.set(kinds.join(), kinds);
  return known;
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
    if (hidden > 0) clues.push({ tile, hidden, dark, kinds });
  }
  return clues;
}
