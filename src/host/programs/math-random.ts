import { type Dice, pickUp } from "../../core/dice.ts";

/** Makes a student's program do the same each time, even if it uses no dice of ours. */
export function seedMathRandom(dice: Dice): void {
  const { roll } = pickUp(dice);
  Math.random = () => roll(2 ** 32) / 2 ** 32;
}
