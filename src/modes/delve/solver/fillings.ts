import { sure } from "../../../core/errors.ts";
import type { Tile } from "../../../core/tile.ts";
import type { Budget } from "./budget.ts";
import { type Clue, damageOf, type Mix } from "./clues.ts";

/** Dark tiles that a group of clues cannot tell apart. Counting monsters by patch saves trying every arrangement. */
export interface Patch {
  readonly tiles: Tile[];
  readonly gold: boolean;
  /** The clues that touch it, one bit each. */
  readonly touches: number;
}

/** What each patch holds, in one way of satisfying all the clues. */
export type Filling = readonly Mix[];

export function patchesOf(clues: readonly Clue[]): Patch[] {
  const patches: Patch[] = [];
  for (const [index, { dark }] of clues.entries()) {
    for (const tile of dark) {
      const touches = clues.reduce((bits, clue, bit) => (clue.dark.includes(tile) ? bits | (1 << bit) : bits), 0);
      const isPlaced = touches % (1 << index) > 0;
      if (isPlaced) continue;
      const patch = patches.find((each) => each.touches === touches && each.gold === tile.gold);
      if (patch) patch.tiles.push(tile);
      else patches.push({ tiles: [tile], gold: tile.gold, touches });
    }
  }
  return patches;
}

/** Every filling that the clues allow. Some are missing if the budget ends up spent. */
export function fillingsOf(clues: readonly Clue[], patches: readonly Patch[], budget: Budget): Filling[] {
  const fillings: Filling[] = [];
  const mixes: Mix[] = [];
  const lastPatches = clues.map((_, bit) => patches.findLastIndex(({ touches }) => touches & (1 << bit)));

  const fill = (index: number, owed: readonly number[]): void => {
    const patch = patches[index];
    if (!patch) return void fillings.push(mixes.slice());
    if (!budget.spend(clues.length)) return;
    const size = patch.tiles.length;
    // A clue limits what the patch may hold, and its last patch must hold exactly what is left.
    let [least, most] = [0, Infinity];
    for (let bit = 0; bit < clues.length; bit++) {
      if (patch.touches & (1 << bit)) most = Math.min(most, sure(owed[bit]));
      if (lastPatches[bit] === index) least = Math.max(least, sure(owed[bit]));
    }
    for (let bad = 0; bad <= size; bad++) {
      for (let little = patch.gold ? size - bad : 0; little + bad <= size; little++) {
        const mix = { little, bad };
        const damage = damageOf(mix);
        if (damage > most) break;
        if (damage < least) continue;
        mixes[index] = mix;
        fill(
          index + 1,
          owed.map((rest, bit) => (patch.touches & (1 << bit) ? rest - damage : rest)),
        );
      }
    }
  };

  fill(
    0,
    clues.map((clue) => clue.hidden),
  );
  return fillings;
}
