// The number of each action. Trained agents depend on these, so a list may only grow at its end.

import { COMPASS, STRAIGHT } from "../../core/grid.ts";
import type { View } from "../../core/view.ts";
import type { ModeName } from "../../modes/index.ts";

/** The calls of every depth, so that an action has one number at all of them. */
const CALLS = ["L", "R", "E", "I", "D"];

const ACTIONS: Readonly<Record<ModeName, (view: View) => readonly string[]>> = {
  gold: () => STRAIGHT,
  delve: ({ tiles }) => [...STRAIGHT, ...CALLS.flatMap((call) => tiles.map(({ name }) => `${call}:${name}`))],
  maze({ settings }): string[] {
    const guesses = Array.from({ length: Number(settings["guess-range"]) }, (_, below) => String(below + 1));
    return [...COMPASS, "STAY", "ROLL", ...guesses];
  },
};

/** Every action that this board could ever take, in the order of their numbers. */
export function allActions(view: View): readonly string[] {
  return ACTIONS[view.mode as ModeName](view);
}
