// Moves a board's pieces about, by changes that each keep its idea. Walls, stations and gargoyles stay.

import type { Budget } from "../../core/budget.ts";
import { pick, type Roll } from "../../core/dice.ts";
import type { Place } from "../../core/grid.ts";
import { alphabetOf } from "../../core/pieces.ts";
import type { TileChange } from "../../core/tile.ts";
import { type Layout, swapCells } from "./layout.ts";

/** How often new places are tried for a piece alone, and for several together. */
const TRIES = { alone: 6, together: 2 };

/** Half of all moves go no further than this, since a tight level allows little else. */
const NEARBY = 3;

/** To move one piece, every tile is looked at. */
const WORK_A_TILE = 1 / 16;

/**
 * Gives each piece a chance to move. A loose level lets them all move at once, which is cheap. In a tight one they go
 * by halves, and at last one by one.
 */
export function movePieces(start: Layout, roll: Roll, budget: Budget, accepts: (draft: Layout) => boolean): Layout {
  function moveSome(layout: Layout, places: readonly Place[]): Layout {
    const isAlone = places.length === 1;
    for (let tries = isAlone ? TRIES.alone : TRIES.together; tries > 0; tries--) {
      if (!budget.spend(places.length * layout.cells.length * WORK_A_TILE)) return layout;
      const draft = places.reduce((before, from) => moveOne(before, from, roll), layout);
      if (accepts(draft)) return draft;
    }
    const half = places.length >> 1;
    return isAlone ? layout : moveSome(moveSome(layout, places.slice(0, half)), places.slice(half));
  }

  // The hero and its goals go first, in case the work runs out. A monster on gold is one piece.
  const places = new Set(placesBySort(start).flatMap((sort) => shuffle(roll, sort)));
  return moveSome(start, [...places]);
}

function moveOne(layout: Layout, from: Place, roll: Roll): Layout {
  const { grid, pieces, cells } = layout;
  const range = roll(2) === 0 ? NEARBY : Infinity;
  const free = grid.places.filter(
    (at) => cells[at]?.symbol === pieces.floor?.symbol && grid.distance(from, at) <= range,
  );
  return free.length > 0 ? swapCells(layout, from, pick(roll, free)) : layout;
}

/** Has the hero moved, and one of its goals, and a monster if there is any? */
export function hasMoved(before: Layout, after: Layout): boolean {
  const now = placesBySort(after);
  return placesBySort(before).every((places, sort) => places.length === 0 || places.join() !== now[sort]?.join());
}

function placesBySort({ pieces, cells }: Layout): [hero: Place[], goals: Place[], monsters: Place[]] {
  const alphabet = new Map(alphabetOf(pieces));
  const placesWhere = (isWanted: (puts: TileChange) => boolean): Place[] =>
    cells.flatMap(({ symbol }, at) => (isWanted(alphabet.get(symbol) ?? {}) ? at : []));
  return [
    [cells.findIndex(({ symbol }) => symbol === pieces.hero?.symbol)],
    placesWhere(({ gold = false, ground }) => gold || ground === "exit"),
    placesWhere(({ monster }) => Boolean(monster)),
  ];
}

export function shuffle<T>(roll: Roll, items: readonly T[]): T[] {
  const shuffled: T[] = [];
  for (const item of items) shuffled.splice(roll(shuffled.length + 1), 0, item);
  return shuffled;
}
