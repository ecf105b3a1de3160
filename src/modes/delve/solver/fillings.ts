import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Tile } from "../../../core/tile.ts";
import { type Clue, damageOf, type Mix } from "./clues.ts";

/** Dark tiles that a group of clues cannot tell apart. Counting monsters by patch saves trying every arrangement. */
interface Patch {
  readonly tiles: Tile[];
  readonly gold: boolean;
  /** The clues that touch it, one bit each. */
  readonly touches: number;
}

/** What each patch holds, in one way of satisfying all the clues. */
type Filling = readonly Mix[];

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
    if (!patch) fillings.push(mixes.slice());
    if (!patch || !budget.spend(clues.length)) return;
    const size = patch.tiles.length;
    // A clue limits what the patch may hold, and its last patch must hold exactly what is left.
    let [least, most] = [0, Infinity];
    for (let bit = 0; bit < clues.length; bit++) {
      if (patch.touches & (1 << bit)) most = Math.min(most, defined(owed[bit]));
      if (lastPatches[bit] === index) least = Math.max(least, defined(owed[bit]));
    }
    for (let bad = 0; bad <= size; bad++) {
      for (let little = patch.gold ? size - bad : 0; little + bad <= size; little++) {
        const mix = { little, bad };
        const damage = damageOf(mix);
        if (damage > most) break;
        if (damage < least) continue;
        mixes[index] = mix;
        const stillOwed = owed.map((rest, bit) => (patch.touches & (1 << bit) ? rest - damage : rest));
        fill(index + 1, stillOwed);
      }
    }
  };

  const numbers = clues.map((clue) => clue.hidden);
  fill(0, numbers);
  return fillings;
}

/** What some whole patches hold between them, in each filling of clues that have already given a deduction. */
export function possibleOn(tiles: readonly Tile[], clues: readonly Clue[]): Mix[] {
  const patches = patchesOf(clues);
  return fillingsOf(clues, patches, new Budget(Infinity)).map((filling) =>
    filling
      .filter((_, index) => patches[index]?.tiles.some((tile) => tiles.includes(tile)))
      .reduce((sum, mix) => ({ little: sum.little + mix.little, bad: sum.bad + mix.bad })),
  );
}
