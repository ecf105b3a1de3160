// The rules by which one claim follows from others. Each is small enough to be checked in the head.

import type { Clue } from "../clues.ts";
import type { Mix } from "../sums.ts";
import {
  type Amount,
  type Area,
  allows,
  ascending,
  type Claim,
  leastOf,
  type Measure,
  measureMix,
  mostOf,
  rangeOf,
  sharesOf,
} from "./claims.ts";

/** A step is a claim that follows `from` others by a rule. `left` is what was left before it was fitted to the tiles. */
export type Step = Claim &
  (
    | { readonly rule: "clue"; readonly from: readonly []; readonly clue: Clue }
    | { readonly rule: "treasure" | "range"; readonly from: readonly [] }
    | { readonly rule: "ways"; readonly from: readonly [whole: Step]; readonly ways: readonly Mix[] }
    | { readonly rule: "share"; readonly from: readonly [ways: Ways]; readonly other: Area }
    | { readonly rule: "within"; readonly from: readonly [whole: Step]; readonly left: Amount }
    | { readonly rule: "rest"; readonly from: readonly [whole: Step, part: Step]; readonly left: Amount }
    | { readonly rule: "both"; readonly from: readonly [Step, Step] }
    | { readonly rule: "suppose"; readonly from: readonly [outer?: Step] }
    | { readonly rule: "refute"; readonly from: readonly [cases: Step, supposition: Step, clash: Step] }
  );

export interface Ways extends Claim {
  readonly rule: "ways";
  readonly from: readonly [whole: Step];
  readonly ways: readonly Mix[];
}

/** Nobody would read the ways of more sums at once, more ways than this, or a bound spelt out as more values. */
const MOST_SUMS = 3;
const MOST_WAYS = 12;
const MOST_VALUES = 4;

/** Lists the ways in which monsters can make a damage. */
export function waysOf(whole: Step): Ways | undefined {
  const { area, measure, values, bound } = whole;
  if (measure !== "damage" || bound || values.length > MOST_SUMS) return undefined;
  const ways = values.flatMap((value) => area.suspects.mixes(value, area.fewest, area.most));
  return ways.length > MOST_WAYS ? undefined : { rule: "ways", from: [whole], area, measure, values, ways };
}

/** Says what the ways of a sum can put on some of their tiles, when the `other` tiles take the rest. */
export function share(whole: Ways, area: Area, other: Area, measures: readonly Measure[]): Step[] {
  const shares = sharesOf(whole.ways, area, other);
  return measures.flatMap((measure) => {
    const values = ascending(shares.map((mix) => measureMix(mix, { area, measure })));
    const bounds = values.length > 1 ? [atMost(values), atLeast(values)] : [];
    const lists = values.length === 1 || measure === "damage" ? [{ values }] : [];
    return [...lists, ...bounds]
      .filter((amount) => rangeOf(area, measure).some((value) => !allows(amount, value)))
      .map((amount): Step => ({ rule: "share", from: [whole], area, other, measure, ...amount }));
  });
}

/** Some tiles hold no more than all of them do. */
export function within(whole: Step, area: Area): Step[] {
  if (whole.bound === "at least" || whole.measure !== "damage") return [];
  const { measure } = whole;
  const left = atMost(whole.values);
  const toStep = (amount: Amount): Step => ({ rule: "within", from: [whole], area, measure, left, ...amount });
  return fitToArea(left, area, measure).map(toStep);
}

/** A count over all the tiles can be read straight off the ways. */
export function isRead(step: Step): boolean {
  return step.rule === "share" && step.other.bits === 0;
}

/** What a part does not hold is on the rest. */
export function rest(whole: Step, part: Step, area: Area): Step[] {
  const { measure } = whole;
  return differences(whole, part).flatMap((left) =>
    fitToArea(left, area, measure).map(
      (amount): Step => ({ rule: "rest", from: [whole, part], area, measure, left, ...amount }),
    ),
  );
}

function differences(whole: Amount, part: Amount): Amount[] {
  const least = leastOf(whole) - mostOf(part);
  const most = mostOf(whole) - leastOf(part);
  if (most < 0) return [{ values: [] }];
  const all = whole.values.flatMap((value) => part.values.map((taken) => value - taken));
  const list = whole.bound || part.bound ? [] : [{ values: ascending(all).filter((value) => value >= 0) }];
  if (least === most) return list;
  return [
    ...list,
    ...(least > 0 ? [atLeast([least])] : []),
    ...(most < Infinity && part.bound !== "at most" ? [atMost([most])] : []),
  ];
}

/** Two claims about the same tiles must both hold. */
export function both(one: Step, other: Step): Step[] {
  const { area, measure } = one;
  const values = rangeOf(area, measure).filter((value) => allows(one, value) && allows(other, value));
  return measure === "damage" ? [{ rule: "both", from: [one, other], area, measure, values }] : [];
}

/** Treasure proves a monster. */
export function treasure(area: Area): Step {
  return { rule: "treasure", from: [], area, measure: "damage", ...atLeast(area.damages) };
}

/** Lists the ways to say as much of an amount as monsters can make on an area. */
function fitToArea(amount: Amount, area: Area, measure: Measure): Amount[] {
  const values = rangeOf(area, measure).filter((value) => allows(amount, value));
  if (!amount.bound || values.length <= 1) return [{ values }];
  const bounded = amount.bound === "at most" ? atMost(values) : atLeast(values);
  return values.length > MOST_VALUES || measure !== "damage" ? [bounded] : [bounded, { values }];
}

export const atMost = (values: readonly number[]): Amount => ({ bound: "at most", values: values.slice(-1) });
export const atLeast = (values: readonly number[]): Amount => ({ bound: "at least", values: values.slice(0, 1) });
