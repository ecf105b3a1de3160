// The test of a habit, on a board that is only partly known.

import { defined } from "../../../core/errors.ts";
import { type Grid, gridOf } from "../../../core/grid.ts";
import type { Board } from "../../../core/state.ts";
import { isSolid, type Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { mayHide } from "../clues.ts";
import { KINDS } from "../pieces.ts";
import { rulesOf } from "../ruleset.ts";
import type { Content } from "../sums.ts";
import type { Habit } from "./habits.ts";

/** A demand is what a habit asks of the tiles near one of its monsters, and how far that is met. */
export interface Demand {
  readonly habit: Habit;
  readonly tile: Tile;
  /** These tiles near it are known to hold a mate, are still open, and are known to hold none. */
  readonly mates: readonly Tile[];
  readonly open: readonly Tile[];
  readonly others: readonly Tile[];
  /** The open tiles must hold this many more mates. */
  readonly lacks: number;
}

/** A placing says what some tiles hold. */
export type Placing = readonly (readonly [Tile, Content])[];

export const isBroken = ({ lacks, open }: Demand): boolean => lacks < 0 || lacks > open.length;

/** A sketch says what started on each tile, as far as that is known or supposed. */
export class Sketch {
  readonly habits: readonly Habit[];
  readonly #tiles: readonly Tile[];
  readonly #grid: Grid;
  readonly #contents: (Content | undefined)[];
  readonly #near = new Map<Habit, (readonly Tile[])[]>();

  constructor(tiles: readonly Tile[], grid: Grid, habits: readonly Habit[]) {
    this.habits = habits;
    this.#tiles = tiles;
    this.#grid = grid;
    this.#contents = tiles.map((tile) =>
      mayHide(tile) ? undefined : (KINDS.find((kind) => kind === (tile.monster?.kind ?? tile.trace)) ?? "empty"),
    );
    for (const habit of habits) this.#near.set(habit, []);
  }

  /** Gives undefined for a tile that is still open. */
  contentOf({ at }: Tile): Content | undefined {
    return this.#contents[at];
  }

  /** Gives what the habit asks if the tile holds one of its monsters. */
  demandOf(habit: Habit, tile: Tile): Demand {
    const near = this.#tilesNear(habit, tile);
    const [mates, open, others]: [Tile[], Tile[], Tile[]] = [[], [], []];
    for (const each of near) {
      const content = this.contentOf(each);
      (content === habit.mate ? mates : content ? others : open).push(each);
    }
    const lacks = (habit.mates === "all" ? near.length : habit.mates) - mates.length;
    return { habit, tile, mates, open, others, lacks };
  }

  /** Lists the demands of the monsters that are on the sketch. */
  demands(): Demand[] {
    return this.habits.flatMap((habit) =>
      this.#tiles.filter((tile) => this.contentOf(tile) === habit.kind).map((tile) => this.demandOf(habit, tile)),
    );
  }

  breaches(): Demand[] {
    return this.demands().filter(isBroken);
  }

  /** Runs `then` with the open tiles of a placing filled in, and gives it a demand that they break, if any. */
  suppose<T>(placing: Placing, then: (breach: Demand | undefined) => T): T {
    const fresh = placing.filter(([tile]) => !this.contentOf(tile));
    for (const [{ at }, content] of fresh) this.#contents[at] = content;
    const result = then(this.#breachAmong(fresh));
    for (const [{ at }] of fresh) this.#contents[at] = undefined;
    return result;
  }

  /** Gives the demand that rules a content out of an open tile, if any does. */
  objectionTo(tile: Tile, content: Content): Demand | undefined {
    return this.suppose([[tile, content]], (breach) => breach);
  }

  /** Does the placing agree with all that is on the sketch? */
  agreesWith(placing: Placing): boolean {
    return placing.every(([tile, content]) => (this.contentOf(tile) ?? content) === content);
  }

  #breachAmong(fresh: Placing): Demand | undefined {
    for (const habit of this.habits) {
      for (const [tile, content] of fresh) {
        // Only a monster that needs a mate can mind what else comes near it.
        if (habit.mates === 0 && content !== habit.kind && content !== habit.mate) continue;
        for (const owner of [tile, ...this.#tilesNear(habit, tile)]) {
          const demand = this.contentOf(owner) === habit.kind && this.demandOf(habit, owner);
          if (demand && isBroken(demand)) return demand;
        }
      }
    }
    return undefined;
  }

  #tilesNear(habit: Habit, { at }: Tile): readonly Tile[] {
    const known = defined(this.#near.get(habit));
    known[at] ??= habit
      .near(this.#grid, at)
      .map((place) => defined(this.#tiles[place]))
      .filter((tile) => !isSolid(tile));
    return known[at];
  }
}

export function sketchOf(view: View): Sketch {
  return new Sketch(view.tiles, gridOf(view), rulesOf(view.settings).habits);
}

/** This sketch holds the secrets, and has no open tile. */
export function sketchOfTruth({ truth, grid, settings }: Board): Sketch {
  return new Sketch(truth, grid, rulesOf(settings).habits);
}
