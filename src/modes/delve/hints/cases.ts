// The last resort of a proof: suppose something, and show that it cannot be.

import type { Filling } from "../solver/fillings.ts";
import { type Amount, type Area, allows } from "./claims.ts";
import { atLeast, atMost, type Step } from "./steps.ts";
import { type Search, straight } from "./straight.ts";

/** A list of damages, and some of them that no filling has. */
type Case = readonly [list: Step, supposed: Amount];

/** Goes straight for the goal and, each time that fails, rules out some cases and goes on. */
export function byCases(search: Search, known: Step[], fresh: readonly Step[]): Step | undefined {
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

/** From the shortest list known for each patch. Those that would leave least come first. */
function falseCases({ area, patches, fillings }: Search, known: readonly Step[]): Case[] {
  const cases = patches.map(area).flatMap((patch) => {
    const range: Step = { rule: "range", from: [], area: patch, measure: "damage", values: patch.damages };
    const list = known.findLast((step) => step.area === patch && step.measure === "damage" && !step.bound) ?? range;
    const found = fillings.map((filling) => damageOn(patch, filling));
    return falseAmounts(list.values, found).map((amount): Case => [list, amount]);
  });
  return cases.filter((each) => leftBy(each).length > 0).sort((a, b) => leftBy(a).length - leftBy(b).length);
}

/** All that is too little at once, all that is too much at once, and each false value alone. */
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
