// Moves a board's pieces about, by changes that each keep its idea.

import { pick, type Roll } from "../../core/dice.ts";
import type { Place } from "../../core/grid.ts";
import { alphabetOf, type Pieces } from "../../core/pieces.ts";
import type { TileChange } from "../../core/tile.ts";
import { type Layout, swapCells } from "./layout.ts";

/** How often to try a new place for a piece alone, and for several at once. */
const TRIES = { alone: 6, together: 2 };

/** Half of all moves go no further than this, since a tight level allows little else. */
const NEARBY = 3;

export class Mover {
  readonly #pieces: Pieces;
  readonly #roll: Roll;
  readonly #accepts: (draft: Layout) => boolean;

  constructor(pieces: Pieces, roll: Roll, accepts: (draft: Layout) => boolean) {
    this.#pieces = pieces;
    this.#roll = roll;
    this.#accepts = accepts;
  }

  /** Gives each piece a chance to move. The hero and its goals go first, in case the work runs out. */
  moveAll(layout: Layout): Layout {
    const places = movableSymbols(this.#pieces).flatMap((symbols) => shuffle(this.#roll, placesOf(layout, symbols)));
    return this.#moveSome(layout, [...new Set(places)]);
  }

  /** A loose level lets all its pieces move at once, which is cheap. In a tight one they go by halves, and at last one by one. */
  #moveSome(layout: Layout, places: readonly Place[]): Layout {
    const isAlone = places.length === 1;
    for (let tries = isAlone ? TRIES.alone : TRIES.together; tries > 0; tries--) {
      const draft = places.reduce((before, from) => this.#moveOne(before, from), layout);
      if (this.#accepts(draft)) return draft;
    }
    if (isAlone) return layout;
    const half = places.length >> 1;
    return this.#moveSome(this.#moveSome(layout, places.slice(0, half)), places.slice(half));
  }

  #moveOne(layout: Layout, from: Place): Layout {
    const { grid, cells } = layout;
    const range = this.#roll(2) === 0 ? NEARBY : Infinity;
    const floor = this.#pieces.floor?.symbol;
    const free = grid.places.filter((at) => cells[at]?.symbol === floor && grid.distance(from, at) <= range);
    return free.length > 0 ? swapCells(layout, from, pick(this.#roll, free)) : layout;
  }
}

/** Has the hero moved, and some treasure or the exit, and some monster if there is any? */
export function hasMoved(before: Layout, after: Layout, pieces: Pieces): boolean {
  return movableSymbols(pieces).every((symbols) => {
    const old = placesOf(before, symbols);
    return old.length === 0 || old.join() !== placesOf(after, symbols).join();
  });
}

/** Those of the hero, of what it must reach, and of the monsters. */
function movableSymbols(pieces: Pieces): string[][] {
  const symbolsWith = (isWanted: (puts: TileChange) => unknown): string[] =>
    alphabetOf(pieces).flatMap(([symbol, puts]) => (isWanted(puts) ? symbol : []));
  return [["P"], symbolsWith(({ gold, ground }) => gold || ground === "exit"), symbolsWith(({ monster }) => monster)];
}

function placesOf({ cells }: Layout, symbols: readonly string[]): Place[] {
  return cells.flatMap(({ symbol }, at) => (symbols.includes(symbol) ? at : []));
}

export function shuffle<T>(roll: Roll, items: readonly T[]): T[] {
  const shuffled: T[] = [];
  for (const item of items) shuffled.splice(roll(shuffled.length + 1), 0, item);
  return shuffled;
}
