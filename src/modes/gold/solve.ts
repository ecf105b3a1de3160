import { Budget } from "../../core/budget.ts";
import type { Solution } from "../../core/expert.ts";
import { NO_WIN, UNDECIDED, winBy } from "../../core/solution.ts";
import type { State } from "../../core/state.ts";
import { viewOf } from "../../core/view.ts";
import { livingAt } from "../dungeon/rules.ts";
import { Chart, reachesAllGold } from "./chart.ts";
import { fastestWin, steadyWin } from "./quests.ts";
import type { GoldSettings } from "./settings.ts";

/** For each of the two searches. It is sized for ten caches, and to stay well within a 256 MB heap. */
const WORK = 800_000;

/** With more caches than this, only a simple board can be solved exactly, and a fifth of the work does for that. */
const MANY_CACHES = 12;

/** The chart of a position with all its secrets. */
export function trueChart(state: State<GoldSettings>): Chart {
  return new Chart(viewOf(state), ({ at }) => livingAt(state, at));
}

export function solve(state: State<GoldSettings>): Solution {
  if (state.status === "lost" || !reachesAllGold(viewOf(state))) return NO_WIN;
  const chart = trueChart(state);
  const budget = new Budget(chart.start.goldLeft > MANY_CACHES ? WORK / 5 : WORK);
  const fastest = fastestWin(chart, chart.start, budget);
  if (fastest) return winBy(state, chart.line(fastest), true);
  if (!budget.isSpent) return NO_WIN;
  const steady = steadyWin(chart, new Budget(WORK));
  return steady ? winBy(state, chart.line(steady), false) : UNDECIDED;
}
