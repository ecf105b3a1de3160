// Trying every monster on every tile is too slow. Tiles that the clues cannot tell apart need only a sum between them.

import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Tile } from "../../../core/tile.ts";
import { type Clue, hasTreasure } from "../clues.ts";
import type { Sum } from "../sums.ts";

/** A patch is the dark tiles that the same clues count, and that are alike in having treasure or not. */
export interface Patch {
  readonly tiles: Tile[];
  readonly full: boolean;
  /** These are the indexes of the clues that count it. */
  readonly clues: readonly number[];
}

/** A filling gives each patch a sum, so that all the clues are satisfied. */
export type Filling = readonly Sum[];

export function patchesOf(clues: readonly Clue[]): Patch[] {
  const patches: Patch[] = [];
  for (const [index, { dark }] of clues.entries()) {
    for (const tile of dark) {
      const counting = indexesCounting(clues, tile);
      const isPlaced = counting[0] !== index;
      if (isPlaced) continue;
      const full = hasTreasure(tile);
      const patch = patches.find((each) => each.full === full && areSame(each.clues, counting));
      if (patch) patch.tiles.push(tile);
      else patches.push({ tiles: [tile], full, clues: counting });
    }
  }
  return patches;
}

function indexesCounting(clues: readonly Clue[], tile: Tile): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < clues.length; index++) if (clues[index]?.dark.includes(tile)) indexes.push(index);
  return indexes;
}

function areSame(one: readonly number[], other: readonly number[]): boolean {
  return one.length === other.length && one.every((value, index) => value === other[index]);
}

/** Lists every filling that the clues allow. Some are missing if the budget ends up spent. */
export function fillingsOf(clues: readonly Clue[], patches: readonly Patch[], budget: Budget): Filling[] {
  const { suspects } = defined(clues[0]);
  const lastPatches = clues.map((_, clue) => patches.findLastIndex((patch) => patch.clues.includes(clue)));
  const owed = clues.map((clue) => clue.hidden);
  const pay = (patch: Patch, damage: number): void => {
    for (const clue of patch.clues) owed[clue] = defined(owed[clue]) - damage;
  };
  const fillings: Filling[] = [];
  const chosen: Sum[] = [];

  const fillFrom = (index: number): void => {
    const patch = patches[index];
    if (!patch) fillings.push(chosen.slice());
    if (!patch || !budget.spend(clues.length)) return;
    // A patch holds no more than any of its clues is owed, and a clue's last patch holds all that is left.
    let least = 0;
    let most = Infinity;
    for (const clue of patch.clues) {
      most = Math.min(most, defined(owed[clue]));
      if (lastPatches[clue] === index) least = Math.max(least, defined(owed[clue]));
    }
    for (const sum of suspects.sums(patch.tiles.length, patch.full)) {
      if (sum.damage > most) break;
      if (sum.damage < least) continue;
      chosen[index] = sum;
      pay(patch, sum.damage);
      fillFrom(index + 1);
      pay(patch, -sum.damage);
    }
  };

  fillFrom(0);
  return fillings;
}
