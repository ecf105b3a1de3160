// Reasons forward with no supposition, always building on the claim that takes least effort to read.

import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Filling } from "../solver/fillings.ts";
import { effortOf, isFitted, ownEffort } from "./chain.ts";
import { type Area, allows, type Measure, rangeOf } from "./claims.ts";
import { both, isRead, rest, type Step, share, waysOf, within } from "./steps.ts";

export interface Search {
  area(bits: number): Area;
  /** Each clue and each patch is given by its bits. */
  readonly clues: readonly number[];
  readonly patches: readonly number[];
  readonly measures: readonly Measure[];
  readonly budget: Budget;
  isGoal(step: Step): boolean;
  /** The ways to fill the patches that are still open show which suppositions are worth making. */
  readonly fillings: readonly Filling[];
  readonly supposition?: Step;
}

/** Adds to what is `known` all that follows from the `fresh` steps, easiest first, until one is the goal. */
export function straight(search: Search, known: Step[], fresh: readonly Step[]): Step | undefined {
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

/** Finds the number, or other start, that a step is a part of. */
function sourceOf(step: Step): Step {
  const isPart = ["ways", "share", "within", "rest"].includes(step.rule);
  return isPart ? sourceOf(defined(step.from[0])) : step;
}
