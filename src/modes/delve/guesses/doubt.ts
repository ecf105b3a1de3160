// A call is proved if it is right on every board that fits the view, so the proof is a search for one on which it is wrong.

import { Budget } from "../../../core/budget.ts";
import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { mayHide } from "../clues.ts";
import { DOUBT_WORK } from "../solver/work.ts";
import type { Content } from "../sums.ts";
import { countsIn, type Fact, numbersIn, optionsIn } from "./facts.ts";
import { type Fit, factsByTile, findFit } from "./fit.ts";

/** The bound on work must cost the player nothing, so a call that is left undecided counts as proved. */
export function isProved(view: View, called: Tile, kind: Content): boolean {
  return findDoubt(view, called, kind, new Budget(DOUBT_WORK)) === undefined;
}

/** A board that fits all that the view says, and on which the called tile holds something else. */
export function findDoubt(view: View, called: Tile, kind: Content, budget: Budget): Fit | undefined {
  const options = optionsIn(view);
  const otherOptions = (tile: Tile): readonly Content[] =>
    tile === called ? options(tile).filter((content) => content !== kind) : options(tile);
  const numbers = numbersIn(view);
  const counted = outwardFrom(called, numbers);
  // The numbers alone prove most calls, and for far less work, since they speak only of the edge of the dark.
  if (!findFit([...counted], otherOptions, numbers, budget)) return undefined;
  const dark = new Set([...counted, ...view.tiles.filter(mayHide)]);
  return findFit([...dark], otherOptions, [...numbers, ...countsIn(view)], budget);
}

/** The tiles of these numbers. Those of the number that is nearest to complete come next, so that a clash shows early. */
function outwardFrom(first: Tile, numbers: readonly Fact[]): Set<Tile> {
  const numbersOn = factsByTile(numbers);
  const ordered = new Set<Tile>();
  const begun = new Set<Fact>();
  const restOf = ({ tiles }: Fact): Tile[] => tiles.filter((tile) => !ordered.has(tile));
  const add = (tile: Tile): void => {
    ordered.add(tile);
    for (const number of numbersOn(tile)) begun.add(number);
  };

  for (const start of [first, ...numbers.flatMap(({ tiles }) => tiles)]) {
    if (!ordered.has(start)) add(start);
    while (begun.size > 0) {
      const nearest = [...begun].reduce((best, each) => (restOf(each).length < restOf(best).length ? each : best));
      restOf(nearest).forEach(add);
      begun.delete(nearest);
    }
  }
  return ordered;
}
