// The order in which steps are told, and what it takes to read them.

import type { Amount } from "./claims.ts";
import { isRead, type Step } from "./steps.ts";

const chains = new WeakMap<Step, readonly Step[]>();

/** A step is told after all that it rests on. What does not rest on a supposition comes before it. */
export function chainOf(step: Step): readonly Step[] {
  const known = chains.get(step);
  if (known) return known;
  const earlier = step.from.flatMap((each) => (each ? chainOf(each) : []));
  const sure = step.rule === "refute" ? earlier.filter((each) => !chainOf(each).includes(step.from[1])) : [];
  const chain = [...new Set([...sure, ...earlier, step])];
  chains.set(step, chain);
  return chain;
}

/** The effort is roughly the words and figures that a player has to take in. */
export function effortOf(step: Step): number {
  return chainOf(step).reduce((total, each) => total + ownEffort(each), 0);
}

const SENTENCE = 6;
const figuresIn = ({ values }: Amount): number => 2 * values.length;

export function ownEffort(step: Step): number {
  const plain = SENTENCE + step.area.tiles.length + figuresIn(step);
  switch (step.rule) {
    case "clue":
      return 0;
    case "ways":
      return 4 * step.ways.length;
    case "share":
      return isRead(step) ? step.values.length : plain + step.from[0].ways.length;
    case "within":
    case "rest":
      return plain + (isFitted(step) ? 4 + figuresIn(step.left) : 0);
    default:
      return plain;
  }
}

/** Did the tiles narrow down what was left for them? */
export function isFitted(step: Amount & { readonly left: Amount }): boolean {
  return step.bound !== step.left.bound || step.values.join() !== step.left.values.join();
}
