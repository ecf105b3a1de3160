import { Budget } from "../../core/budget.ts";
import type { Solution } from "../../core/expert.ts";
import { NO_WIN, UNDECIDED, winBy } from "../../core/solution.ts";
import type { State } from "../../core/state.ts";
import { viewOf } from "../../core/view.ts";
import { agreesOn, knowsRules } from "./audit.ts";
import { packWithSecrets, reachesAllGold } from "./packed.ts";
import { fastestWin, steadyWin } from "./plans.ts";
import type { GoldSettings } from "./settings.ts";

/** For each of the two searches. It is sized for ten caches, and to stay well within a 256 MB heap. */
const WORK = 800_000;

/** With more caches than this, only a simple board can be solved exactly, and a fifth of the work does for that. */
const MANY_CACHES = 12;

/** Enough to tour seven caches. A game that is lost is nearly always lost on fewer. */
const QUICK_WORK = 40_000;

export function solve(state: State<GoldSettings>): Solution {
  return solveWithin(state.board.caches - state.gold > MANY_CACHES ? WORK / 5 : WORK, state);
}

export function canWin(state: State<GoldSettings>): boolean | null {
  return solveWithin(QUICK_WORK, state).winnable ?? solve(state).winnable;
}

function solveWithin(work: number, state: State<GoldSettings>): Solution {
  if (state.status !== "playing") return state.status === "won" ? winBy(state, [], true) : NO_WIN;
  const view = viewOf(state);
  const game = packWithSecrets(state);
  const budget = new Budget(work);
  const fastest = reachesAllGold(view) ? fastestWin(game, game.start, budget) : undefined;
  if (fastest) {
    const line = game.line(fastest);
    const solution = winBy(state, line, knowsRules(view) && agreesOn(state, line));
    if (solution.winnable) return solution;
  } else if (!budget.isSpent && knowsRules(view)) return NO_WIN;
  const steady = steadyWin(game, new Budget(WORK));
  return steady ? winBy(state, game.line(steady), false) : UNDECIDED;
}
