// The chain of steps that leads a player from some clues to a call.

import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Deduction } from "../solver/deduce.ts";
import { fillingsOf, patchesOf } from "../solver/fillings.ts";
import { mixesOf } from "../sums.ts";
import { byCases } from "./cases.ts";
import { chainOf } from "./chain.ts";
import { type Area, areaOf, contentOf } from "./claims.ts";
import { type Step, treasure } from "./steps.ts";
import type { Search } from "./straight.ts";

/** The steps that one search may weigh. */
const MOST_STEPS = 30_000;

/** The steps from a deduction's clues to its call. A hand-made tangle may have none within the bound. */
export function prove({ clues, tile, kind }: Deduction): readonly Step[] | undefined {
  const patches = patchesOf(clues);
  const areas = new Map<number, Area>();
  const area = (bits: number): Area => {
    if (!areas.has(bits)) areas.set(bits, areaOf(bits, patches, defined(clues[0]).kinds));
    return defined(areas.get(bits));
  };
  const read = clues.map((clue, index): Step => {
    const bits = patches.reduce((all, patch, place) => all | (Number(patch.clues.includes(index)) << place), 0);
    return { rule: "clue", from: [], clue, area: area(bits), measure: "damage", values: [clue.hidden] };
  });
  const treasures = patches.flatMap(({ full }, place) => (full ? treasure(area(1 << place)) : []));
  const search: Search = {
    area,
    clues: read.map((step) => step.area.bits),
    patches: patches.map((_, place) => 1 << place),
    measures: ["damage", ...new Set(clues.flatMap(mixesOf).flat())],
    budget: new Budget(MOST_STEPS),
    isGoal: (step) => step.area.tiles.includes(tile) && contentOf(step) === kind,
    fillings: fillingsOf(clues, patches, new Budget(Infinity)),
  };
  const last = byCases(search, [], [...read, ...treasures]);
  return last && chainOf(last);
}
