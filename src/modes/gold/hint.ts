// Hints plan on a chart where each unopened cache has an imagined guard. The guess depends on the tiles alone, so
// the rest of a plan is still the best plan after its first step, and following hints never goes in circles.

import { Budget } from "../../core/budget.ts";
import { defined } from "../../core/errors.ts";
import { type Hint, noHint } from "../../core/expert.ts";
import { isDirection, type Place } from "../../core/grid.ts";
import type { Action } from "../../core/state.ts";
import { type Strength, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { Chart, hitOf, reachesAllGold, type Spot } from "./chart.ts";
import { KINDS } from "./pieces.ts";
import { canRecharge, fastestWin, nextErrand } from "./quests.ts";
import { pieces, strengthOf } from "./rules.ts";
import type { GoldSettings } from "./settings.ts";

/** For each search. */
const WORK = 150_000;

type GoldView = View<GoldSettings>;

/** The guards to imagine, from the costliest kind down to none. */
function guesses({ settings }: GoldView): (Strength | null)[] {
  const cost = (strength: Strength): number => hitOf(strength, settings) * strength.strikes;
  return [...KINDS.map((kind) => strengthOf(kind, settings)).sort((a, b) => cost(b) - cost(a)), null];
}

function imagine(view: GoldView, guard: Strength | null): Chart {
  return new Chart(view, ({ monster, gold, ground }) => monster ?? (gold && ground !== "bones" ? guard : null));
}

/** A careful errand, or else a whole win. With neither, and some of `budget` left, there is surely no win. */
function safePlan(chart: Chart, budget: Budget): Spot | undefined {
  return nextErrand(chart, chart.start, true, new Budget(WORK)) ?? fastestWin(chart, chart.start, budget);
}

export function hint(view: GoldView): Hint {
  if (!reachesAllGold(view)) return noHint("The win is gone: walls shut some of the gold away.");
  for (const [rank, guard] of guesses(view).entries()) {
    const chart = imagine(view, guard);
    const budget = new Budget(WORK);
    const plan = safePlan(chart, budget);
    if (plan) return explain(view, chart, plan, rank > 0);
    if (guard) continue;
    if (!budget.isSpent) return noHint("The win is gone: even if no more monsters hide, some gold is out of reach.");
    const lastResort = nextErrand(chart, chart.start, false, new Budget(WORK));
    if (lastResort) return explain(view, chart, lastResort, true);
  }
  return noHint("No way to more gold is in sight.");
}

/** Words a plan by the first thing that it does: recharge, strike or take gold. */
function explain(view: GoldView, chart: Chart, plan: Spot, isGamble: boolean): Hint {
  const { grid, start } = chart;
  const line = chart.line(plan);
  let spot = start;
  let target = start.at;
  let recharges = false;
  for (const way of line) {
    const { health } = spot;
    target = defined(grid.toward(spot.at, way));
    spot = defined(chart.move(spot, target));
    recharges = chart.isStation(target) && health < view.maxHealth;
    if (recharges || spot.todo !== start.todo) break;
  }
  const reason = recharges
    ? `You have ${view.health} health. Recharge at the station on ${grid.name(target)} before you go on.`
    : reasonToVisit(view, target);
  return {
    look: "Weigh your health against the gold that is left, and the way back to a station.",
    clues: [...chart.stations, ...chart.sites.map((site) => site.at)],
    reason: isGamble ? `${reason} It is a gamble, but no sure way is in sight.` : reason,
    targets: [target],
    action: defined(line[0]),
    line: line.slice(0, spot.turns),
  };
}

function reasonToVisit(view: GoldView, at: Place): string {
  const { monster, gold, ground, name } = tileAt(view, at);
  if (monster) {
    return `Fight the ${pieces(view.settings)[monster.kind]?.name} on ${name}: it ${gold ? "sits on gold" : "is in your way"}.`;
  }
  if (ground === "bones") return `Take the gold on ${name}: its guard is dead.`;
  return `Go for the gold on ${name}. Come at it head-on, in case a monster hides there.`;
}

/** Risky: it could kill, cuts off the way to a station, or takes a hit from a monster that the hero is not facing. */
export function isRisky(view: GoldView, action: Action): boolean {
  const chart = imagine(view, guesses(view)[0] ?? null);
  const { grid, start } = chart;
  const to = isDirection(action) ? grid.toward(view.hero, action) : undefined;
  if (to === undefined || !grid.sides(view.hero).includes(to) || !chart.isOpen(to)) return false;

  const plan = safePlan(chart, new Budget(WORK));
  if (plan && chart.line(plan)[0] === action) return false;
  const after = chart.move(start, to);
  if (!after) return true;
  if (after.goldLeft === 0) return false;
  const isFacing = grid.sides(after.at).some((at) => tileAt(view, at).monster || tileAt(view, at).gold);
  if (after.hits > 0 && !isFacing) return true;
  return canRecharge(chart, start, new Budget(WORK)) && !canRecharge(chart, after, new Budget(WORK));
}
