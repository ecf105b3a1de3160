// A clue is a set of tiles and the summed damage of their hidden and awake monsters.
// Light, calls, the solver, hints and labels all learn from here which tiles those are.

import { type Grid, gridOf, type Place } from "../../core/grid.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { KINDS, type Kind } from "./pieces.ts";

type Known = Pick<View, "tiles">;

export const isLit = (tile: Tile): boolean => tile.number !== null;
export const mayHide = (tile: Tile): boolean => tile.dark && tile.ground === "floor";
/** Treasure in the dark proves a monster. */
export const hasTreasure = (tile: Tile): boolean => tile.gold;
export const awakeDamage = ({ monster }: Tile): number => (monster && !monster.asleep ? monster.damage : 0);

/** The places that the number at a place counts. */
export function countedBy(grid: Grid, at: Place): readonly Place[] {
  return grid.neighbours(at);
}

/** The places of the numbers that count a place. */
export function numbersCounting(known: Known, grid: Grid, at: Place): Place[] {
  return grid.neighbours(at).filter((next) => isLit(tileAt(known, next)));
}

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
  const clues: Clue[] = [];
  for (const tile of view.tiles) {
    if (!tile.number) continue;
    const dark: Tile[] = [];
    let hidden = tile.number;
    for (const at of countedBy(grid, tile.at)) {
      const counted = tileAt(view, at);
      if (mayHide(counted)) dark.push(counted);
      else hidden -= awakeDamage(counted);
    }
    if (hidden > 0) clues.push({ tile, hidden, dark, kinds: KINDS });
  }
  return clues;
}
