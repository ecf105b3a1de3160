import type { GameEvent } from "../../../core/events.ts";
import type { Reasoning } from "../../../core/expert.ts";
import type { Action, State } from "../../../core/state.ts";
import { step } from "../../../core/step.ts";
import { tileAt } from "../../../core/tile.ts";
import { viewOf } from "../../../core/view.ts";
import { unfoundIn } from "../solver/report.ts";
import { isProved } from "./doubt.ts";

/** Guesses and finds are read from the events, so an action that does nothing counts as neither. */
export function reasoningIn(start: State, actions: readonly Action[]): Reasoning {
  let state = start;
  let guesses = 0;
  let found = 0;
  for (const action of actions) {
    const { state: next, events } = step(state, action);
    if (events.some((event) => showsGuess(state, event))) guesses++;
    else if (events.some((event) => event.type === "call" && event.found)) found++;
    state = next;
  }
  // A board with no monster has a share of 0, since it shows no reasoning.
  return { guesses, provedShare: found / Math.max(1, unfoundIn(start).length) };
}

/** A wrong call needs no search: the real board fits the view. */
function showsGuess(before: State, event: GameEvent): boolean {
  if (event.type !== "call") return event.type === "reveal";
  return event.damage > 0 || !isProved(viewOf(before), tileAt(before, event.at), event.called);
}
