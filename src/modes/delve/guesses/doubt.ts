// A call is proved if it is right on every board that fits the view, so the proof is a search for one on which it is wrong.

import { Budget } from "../../../core/budget.ts";
import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { mayHide } from "../clues.ts";
import { DOUBT_WORK } from "../solver/work.ts";
import type { Content } from "../sums.ts";
import { countsIn, type Fact, numbersIn, optionsIn } from "./facts.ts";
import { type Fit, factsByTile, findFit } from "./fit.ts";

/** Nobody loses by a search that runs out of work, so a call that it cannot decide counts as proved. */
export function isProved(view: View, called: Tile, kind: Content): boolean {
  return findDoubt(view, called, kind, new Budget(DOUBT_WORK)) === undefined;
}

/** A board that fits all that the view says, and on which the called tile holds something else. */
export function findDoubt(view: View, called: Tile, kind: Content, budget: Budget): Fit | undefined {
  const options = optionsIn(view);
  const otherOptions = (tile: Tile): readonly Content[] =>
    options(tile).filter((each) => tile !== called || each !== kind);
  const numbers = numbersIn(view);
  const tiles = outwardFrom(
    [called, ...numbers.flatMap((number) => number.tiles), ...view.tiles.filter(mayHide)],
    numbers,
  );
  return findFit(tiles, otherOptions, [...numbers, ...countsIn(view)], budget);
}

/** Each of these tiles is followed by all that numbers link to it, nearest first, so that a clash shows early. */
function outwardFrom(starts: readonly Tile[], numbers: readonly Fact[]): Tile[] {
  const numbersOn = factsByTile(numbers);
  const ordered = new Set<Tile>();
  for (const start of starts) {
    if (ordered.has(start)) continue;
    const linked = new Set([start]);
    for (const tile of linked) {
      ordered.add(tile);
      for (const number of numbersOn(tile)) for (const next of number.tiles) linked.add(next);
    }
  }
  return [...ordered];
}
