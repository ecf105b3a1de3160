// Twins are boards that ask what a level asks, but that nobody has seen. docs/twins.md says how they are made.

import { Budget } from "../../core/budget.ts";
import { pick, type Roll } from "../../core/dice.ts";
import type { Level } from "../../core/mode.ts";
import type { Pieces } from "../../core/pieces.ts";
import { chanceFor } from "./chance.ts";
import { type Layout, layoutOf, placementOf, TURNS_AND_MIRRORS, turnLayout } from "./layout.ts";
import { hasMoved, Mover, shuffle } from "./moves.ts";
import { Original, TWIN_WORK, type Twin } from "./original.ts";

export interface Twins {
  readonly twins: readonly Twin[];
  /** Too few twins were found, so some of these are only the level turned or mirrored. */
  readonly isThin: boolean;
}

/** How often all the pieces are given a chance to move, before the search for one twin is given up. */
const MOST_ROUNDS = 40;

/** They depend on nothing but the key and the level's rules and board, and a greater count only adds to them. */
export function twinsOf(level: Level, key: string, count: number): Twins {
  const maker = new TwinMaker(level);
  const twins = Array.from({ length: count }, (_, nth) => {
    const { roll, seed } = chanceFor(key, level, nth);
    const twin = maker.makeTwin(roll);
    return { ...twin, level: { ...twin.level, seed } };
  });
  return { twins, isThin: maker.isThin };
}

class TwinMaker {
  isThin: boolean;
  readonly #original: Original;
  readonly #pieces: Pieces;
  readonly #turned: readonly Layout[];
  /** How often each board has been given out. */
  readonly #uses = new Map<string, number>();

  constructor(level: Level) {
    this.#original = new Original(level);
    this.#pieces = level.mode.pieces(level.settings);
    this.#turned = TURNS_AND_MIRRORS.map((symmetry) => turnLayout(layoutOf(level), symmetry, this.#pieces));
    this.isThin = !this.#original.hasIdea;
  }

  /** Once one search has failed, no more are made. */
  makeTwin(roll: Roll): Twin {
    const moved = this.isThin ? undefined : this.#movePieces(roll);
    this.isThin = !moved;
    return moved ?? this.#turnBoard(roll);
  }

  #movePieces(roll: Roll): Twin | undefined {
    const original = this.#original;
    const budget = new Budget(TWIN_WORK);
    const mover = new Mover(this.#pieces, roll, (draft) => original.isKeptOn(draft, budget));
    const start = pick(roll, this.#turned);
    let layout = start;
    for (let rounds = 0; rounds < MOST_ROUNDS && !budget.isSpent; rounds++) {
      layout = mover.moveAll(layout);
      if (!hasMoved(start, layout, this.#pieces) || this.#usesOf(layout) > 0 || original.isPastedOn(layout)) continue;
      const twin = this.#giveOut(layout);
      if (twin) return twin;
      budget.spend(TWIN_WORK / 3);
    }
    return undefined;
  }

  /** The fair player of Delve breaks its ties by place, so even a turn may change what it makes of a board. */
  #turnBoard(roll: Roll): Twin {
    const original = this.#original;
    for (const layout of shuffle(roll, this.#turned).sort((a, b) => this.#usesOf(a) - this.#usesOf(b))) {
      const isKept = !original.hasIdea || original.isKeptOn(layout, new Budget(TWIN_WORK));
      const twin = isKept && this.#giveOut(layout);
      if (twin) return twin;
    }
    return original.asTwin;
  }

  #giveOut(layout: Layout): Twin | undefined {
    this.#uses.set(nameOf(layout), this.#usesOf(layout) + 1);
    return this.#original.twinOn(layout);
  }

  #usesOf(layout: Layout): number {
    return this.#uses.get(nameOf(layout)) ?? 0;
  }
}

function nameOf(layout: Layout): string {
  return JSON.stringify(placementOf(layout));
}
