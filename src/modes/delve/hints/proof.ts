// Finds the chain of steps to a call that takes least effort to read: it always builds on the easiest claim so far.

import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Deduction } from "../solver/deduce.ts";
import { type Filling, fillingsOf, patchesOf } from "../solver/fillings.ts";
import { mixesOf } from "../sums.ts";
import { chainOf, effortOf, isFitted, ownEffort } from "./chain.ts";
import { type Amount, type Area, allows, areaOf, contentOf, type Measure, rangeOf } from "./claims.ts";
import { atLeast, atMost, both, isRead, rest, type Step, share, treasure, waysOf, within } from "./steps.ts";

/** The steps that one search may weigh. */
const MOST_STEPS = 30_000;

interface Search {
  area(bits: number): Area;
  /** The bits of each clue, and of each patch. */
  readonly clues: readonly number[];
  readonly patches: readonly number[];
  readonly measures: readonly Measure[];
  readonly budget: Budget;
  isGoal(step: Step): boolean;
  /** Every way to fill the patches that is still open. They show which suppositions are worth making. */
  readonly fillings: readonly Filling[];
  readonly supposition?: Step;
}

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

/** Goes straight for the goal and, each time that fails, rules out some cases and goes on. */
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

/** Adds to what is `known` all that follows from the `fresh` steps, easiest first, until one is the goal. */
function straight(search: Search, known: Step[], fresh: readonly Step[]): Step | undefined {
  const byEffort: Step[][] = [];
  const put = (step: Step, effort: number): void => {
    byEffort[effort] ??= [];
    byEffort[effort].push(step);
  };
  for (const step of fresh) put(step, 0);
  for (const [effort, steps = []] of byEffort.entries()) {
    for (const step of steps) {
      if (!search.budget.spend(1)) return undefined;
      if (!isNews(step, known)) continue;
      // Most steps are never reached, so each waits at the least effort that it could have, and is weighed only then.
      if (effortOf(step) > effort) put(step, effortOf(step));
      else if (search.isGoal(step)) return step;
      else {
        for (const next of stepsFrom(search, known, step)) put(next, effort + ownEffort(next));
        known.push(step);
      }
    }
  }
  return undefined;
}

/** Does it say more than the bare tiles do, and more than any known step of its sort? */
function isNews(step: Step, known: readonly Step[]): boolean {
  const { area, measure, bound } = step;
  const excluded = rangeOf(area, measure).filter((value) => !allows(step, value));
  const saysAsMuch = (other: Step): boolean =>
    other.area === area &&
    other.measure === measure &&
    (!other.bound || other.bound === bound) &&
    excluded.every((value) => !allows(other, value));
  return step.from.length === 0 || (excluded.length > 0 && !known.some(saysAsMuch));
}

function stepsFrom(search: Search, known: readonly Step[], step: Step): Step[] {
  const { area } = search;
  const { bits } = step.area;
  const cuts = [...search.clues, ...search.patches].map((other) => bits & other);
  const ways = waysOf(step);
  const measures = step.values.length > 1 ? [step.measure] : search.measures;
  const alone = [...new Set([bits, ...cuts])]
    .filter(Boolean)
    .flatMap((cut) => [
      ...(cut === bits ? [] : within(step, area(cut))),
      ...(ways ? share(ways, area(cut), area(bits ^ cut), measures) : []),
    ]);
  const together: Step[] = [];
  for (const other of known) {
    if (other.measure !== step.measure) continue;
    if (other.area === step.area) together.push(...both(other, step));
    else if (canTake(other, step)) together.push(...rest(other, step, area(other.area.bits ^ bits)));
    else if (canTake(step, other)) together.push(...rest(step, other, area(other.area.bits ^ bits)));
  }
  return [...alone, ...together];
}

/** A part is taken only from a number or from what is left of one, and never from where it has just come. */
function canTake(whole: Step, part: Step): boolean {
  if ((part.area.bits & ~whole.area.bits) !== 0) return false;
  const isNumber = whole.rule === "clue" || whole.rule === "rest" || isRead(whole);
  return isNumber && ((part.rule === "rest" && isFitted(part)) || sourceOf(part) !== sourceOf(whole));
}

/** The number, or other start, that a step is a part of. */
function sourceOf(step: Step): Step {
  const isPart = ["ways", "share", "within", "rest"].includes(step.rule);
  return isPart ? sourceOf(defined(step.from[0])) : step;
}

/** A list of damages, and some of them that no filling has. */
type Case = readonly [list: Step, supposed: Amount];

/** From the shortest list known for each patch. Those that would rule out most come first. */
function falseCases({ area, patches, fillings }: Search, known: readonly Step[]): Case[] {
  const cases = patches.map(area).flatMap((patch): Case[] => {
    const range: Step = { rule: "range", from: [], area: patch, measure: "damage", values: patch.damages };
    const list = known.findLast((step) => step.area === patch && step.measure === "damage" && !step.bound) ?? range;
    const found = fillings.map((filling) => damageOn(patch, filling));
    const unfound = list.values.filter((damage) => !found.includes(damage));
    const [under, over] = [
      unfound.filter((damage) => found.every((each) => damage < each)),
      unfound.filter((damage) => found.every((each) => damage > each)),
    ];
    const amounts = [
      ...(under.length > 1 ? [atMost(under)] : []),
      ...(over.length > 1 ? [atLeast(over)] : []),
      ...unfound.map((damage) => ({ values: [damage] })),
    ];
    return amounts
      .filter((amount) => list.values.some((damage) => !allows(amount, damage)))
      .map((amount) => [list, amount]);
  });
  const left = ([list, supposed]: Case): number => list.values.filter((damage) => !allows(supposed, damage)).length;
  return cases.sort((a, b) => left(a) - left(b));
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
  const values = list.values.filter((value) => !allows(supposed, value));
  return clash && { rule: "refute", from: [list, supposition, clash], area, measure, values };
}
