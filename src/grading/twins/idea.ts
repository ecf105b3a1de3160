// A level's idea is what the reference players make of it. A twin is a board of which they make the same.

import type { Budget } from "../../core/budget.ts";
import { defined } from "../../core/errors.ts";
import type { Level } from "../../core/mode.ts";
import type { Settings } from "../../core/settings.ts";

/** One finding. A twin must have the `same`, or a number that is `near` the level's. */
export type Trait = { readonly same: string | number | boolean } | { readonly near: number };

/** How the levels of one game are compared. */
export interface Referee<S extends Settings = Settings> {
  /** The turns of the solver's win, or Infinity if it finds none. */
  parOf(level: Level<S>, budget: Budget): number;
  /** The cheapest come first, since most drafts are turned down on an early one and never pay for the rest. */
  traitsOf(level: Level<S>, budget: Budget): Iterable<Trait>;
}

/** A near number may differ by this share, or by `LEAST_LEEWAY` where that is more. */
const LEEWAY = 0.25;
const LEAST_LEEWAY = 1;

/** The turns of a win are Infinity where there is none, and such a level has no idea to keep. */
export function isIdea(traits: readonly Trait[]): boolean {
  return traits.every((trait) => "same" in trait || Number.isFinite(trait.near));
}

export function keepsIdea(idea: readonly Trait[], traits: Iterable<Trait>): boolean {
  let index = 0;
  for (const trait of traits) if (!isAlike(defined(idea[index++]), trait)) return false;
  return true;
}

function isAlike(wanted: Trait, found: Trait): boolean {
  if ("same" in wanted) return "same" in found && found.same === wanted.same;
  return "near" in found && Math.abs(found.near - wanted.near) <= Math.max(LEAST_LEEWAY, LEEWAY * wanted.near);
}
