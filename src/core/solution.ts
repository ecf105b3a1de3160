import type { Solution } from "./expert.ts";
import type { Action } from "./mode.ts";
import type { State } from "./state.ts";
import { replay } from "./turn.ts";

export const NO_WIN: Solution = { winnable: false, actions: null, par: null, optimal: false };
export const UNDECIDED: Solution = { ...NO_WIN, winnable: null };

/** A solver may search in any form that it likes, but the real rules have the last word on its line. */
export function winBy(state: State, actions: readonly Action[], optimal: boolean): Solution {
  const end = replay(state, actions);
  if (end.status !== "won") throw new Error("The solver's line does not win: it and the rules disagree.");
  return { winnable: true, actions, par: end.turns - state.turns, optimal };
}
