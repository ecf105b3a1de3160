import { type Expert, type Hint, noHint, type Reasoning, type Solution } from "../core/expert.ts";
import type { Level, Mode } from "../core/mode.ts";
import { type Settings, settle } from "../core/settings.ts";
import type { Action, State } from "../core/state.ts";
import type { View } from "../core/view.ts";
import { expert as delve } from "./delve/expert.ts";
import { expert as gold } from "./gold/expert.ts";
import type { ModeName } from "./index.ts";
import { expert as maze } from "./maze/expert.ts";

/** A mode without its expert here does not compile. */
const EXPERTS: Readonly<Record<ModeName, Expert>> = { delve, gold, maze };

export function expertFor(mode: string): Expert {
  return EXPERTS[mode as ModeName];
}

/** A new board. `changes` are the settings that differ from the mode's defaults. */
export function deal(mode: Mode, seed: string, changes: Settings = {}): Level {
  const settings = settle(mode.settings, changes);
  return { mode, settings, seed, ...expertFor(mode.name).deal(settings, seed) };
}

export function solve(state: State): Solution {
  return expertFor(state.board.mode.name).solve(state);
}

export function canWin(state: State): boolean | null {
  const expert = expertFor(state.board.mode.name);
  return expert.canWin ? expert.canWin(state) : expert.solve(state).winnable;
}

/** Undefined for a game that is not one of deduction. */
export function reasoningIn(start: State, actions: readonly Action[]): Reasoning | undefined {
  return expertFor(start.board.mode.name).reasoningIn?.(start, actions);
}

export function hint(view: View): Hint {
  if (view.status !== "playing") return noHint(`The game is ${view.status}.`);
  return expertFor(view.mode).hint(view);
}
