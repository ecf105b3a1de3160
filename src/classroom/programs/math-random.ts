import { rollFor } from "../../core/dice.ts";

/** Makes a student's program do the same each time, even if it uses no dice of ours. */
export function seedMathRandom(seed: string): void {
  const roll = rollFor("Math.random", seed);
  Math.random = () => roll(2 ** 32) / 2 ** 32;
}
