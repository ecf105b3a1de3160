// All that a view says of the dark. How boards are dealt is no part of it, since a level can be drawn by hand.

import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { cluesOf, hasTreasure, kindsLeft, mayHide } from "../clues.ts";
import type { Kind } from "../pieces.ts";
import { type Content, contentsOf, damageOf } from "../sums.ts";

/** What some dark tiles hold adds up to a total. */
export interface Fact {
  readonly tiles: readonly Tile[];
  readonly total: number;
  /** What one of the tiles adds to the total by holding this. */
  shareOf(content: Content): number;
}

export function numbersIn(view: View): Fact[] {
  return cluesOf(view).map(({ dark, hidden }) => ({ tiles: dark, total: hidden, shareOf: damageOf }));
}

/** The counts of hidden monsters, which take in even the tiles that no number does. */
export function countsIn(view: View): Fact[] {
  const tiles = view.tiles.filter(mayHide);
  const countOf = (kinds: readonly Kind[]): Fact => ({
    tiles,
    total: kinds.reduce((total, kind) => total + (view.hidden?.[kind] ?? 0), 0),
    shareOf: (content) => Number(kinds.some((kind) => kind === content)),
  });
  const kinds = kindsLeft(view);
  // The count of all follows from the others, but shows far sooner that too few tiles are left for the monsters.
  return [...kinds.map((kind) => countOf([kind])), countOf(kinds)];
}

/** Gives what a dark tile may hold, by a look at that tile alone. */
export function optionsIn(view: View): (tile: Tile) => readonly Content[] {
  const kinds = kindsLeft(view);
  return (tile) => (mayHide(tile) ? contentsOf(kinds, hasTreasure(tile)) : ["empty"]);
}
