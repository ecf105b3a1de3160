// The chain of steps that leads a player from some clues to a call.

import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Deduction } from "../solver/deduce.ts";
import { type Filling, fillingsOf, patchesOf } from "../solver/fillings.ts";
import { chainOf } from "./chain.ts";
import { type Amount, type Area, allows, areaOf, contentOf } from "./claims.ts";
import { atLeast, atMost, type Step, treasure } from "./steps.ts";
import { type Search, straight } from "./straight.ts";

/** One search may weigh this many steps. */
const MOST_STEPS = 30_000;

/** Finds the steps from a deduction's clues to its call. A hand-made tangle may have none within the bound. */
export function prove({ clues, tile, kind }: Deduction): readonly Step[] | undefined {
  const patches = patchesOf(clues);
  const areas = new Map<number, Area>();
  const area = (bits: number): Area => {
    if (!areas.has(bits)) areas.set(bits, areaOf(bits, patches, defined(clues[0]).suspects));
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
    measures: ["damage", ...new Set(clues.flatMap(({ mixes }) => mixes.flat()))],
    budget: new Budget(MOST_STEPS),
    isGoal: (step) => step.area.tiles.includes(tile) && contentOf(step) === kind,
    fillings: fillingsOf(clues, patches, new Budget(Infinity)),
  };
  const last = byCases(search, [], [...read, ...treasures]);
  return last && chainOf(last);
}

/** A case is a list of damages, and some of them that no filling has. */
type Case = readonly [list: Step, supposed: Amount];

/** Goes straight for the goal. Each time that fails, it supposes some case, shows that it cannot be, and goes on. */
function byCases(search: Search, known: Step[], fresh: readonly Step[]): Step | undefined {
  const goal = straight(search, known, fresh);
  if (goal || search.budget.isSpent) return goal;
  const cases = falseCases(search, known);
  for (const find of [straight, byCases]) {
    for (const each of cases) {
      const refuted = search.budget.isSpent ? undefined : refute(search, known, each, find);
      if (refuted) return byCases(search, known, [refuted]);
    }
  }
  return undefined;
}

/** Takes its cases from the shortest list known for each patch. Those that would leave least come first. */
function falseCases({ area, patches, fillings }: Search, known: readonly Step[]): Case[] {
  const cases = patches.map(area).flatMap((patch) => {
    const range: Step = { rule: "range", from: [], area: patch, measure: "damage", values: patch.damages };
    const list = known.findLast((step) => step.area === patch && step.measure === "damage" && !step.bound) ?? range;
    const found = fillings.map((filling) => damageOn(patch, filling));
    return falseAmounts(list.values, found).map((amount): Case => [list, amount]);
  });
  return cases.filter((each) => leftBy(each).length > 0).sort((a, b) => leftBy(a).length - leftBy(b).length);
}

/** One may suppose all that is too little at once, all that is too much at once, or each false value alone. */
function falseAmounts(values: readonly number[], found: readonly number[]): Amount[] {
  const under = values.filter((value) => found.every((each) => value < each));
  const over = values.filter((value) => found.every((each) => value > each));
  const singles = values.filter((value) => !found.includes(value)).map((value) => ({ values: [value] }));
  return [...(under.length > 1 ? [atMost(under)] : []), ...(over.length > 1 ? [atLeast(over)] : []), ...singles];
}

function leftBy([list, supposed]: Case): number[] {
  return list.values.filter((damage) => !allows(supposed, damage));
}

function damageOn({ bits }: Area, filling: Filling): number {
  return filling.reduce((total, { damage }, place) => total + (bits & (1 << place) ? damage : 0), 0);
}

/** Supposes a case and, if that leads to a clash, takes it off its list. */
function refute(
  search: Search,
  known: readonly Step[],
  [list, supposed]: Case,
  find: typeof straight,
): Step | undefined {
  const { area, measure } = list;
  const from = search.supposition ? ([search.supposition] as const) : ([] as const);
  const supposition: Step = { rule: "suppose", from, area, measure, ...supposed };
  const isGoal = (step: Step): boolean => step.values.length === 0;
  const clash = find({ ...search, supposition, isGoal, fillings: [] }, [...known], [supposition]);
  const values = leftBy([list, supposed]);
  return clash && { rule: "refute", from: [list, supposition, clash], area, measure, values };
}
