import type { Budget } from "../../core/budget.ts";
import type { Place } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Chart, Spot } from "./chart.ts";

/** Never more than the true cost from a spot to the goal; Infinity if there is surely no way. */
export type Estimate = (spot: Spot) => number;

export interface Quest {
  isGoal(spot: Spot): boolean;
  /** The estimate for spots with this `todo`. They are many, so what they share is worked out once. */
  estimateFor(todo: string): Estimate;
  /** The turns that it is worth to avoid one hit. */
  readonly hitPrice: number;
}

/** A visit to a place, with the earlier visits behind it. */
interface Visit {
  readonly cost: number;
  readonly health: number;
  readonly earlier: Visit | undefined;
}

/** All that is known of the spots that share a `todo`. */
interface Stage {
  readonly estimate: Estimate;
  readonly visits: Map<Place, Visit>;
}

/**
 * A* search for the cheapest line to a goal. With no line and some budget left, it is proved that none exists.
 * A unit of work is about what it takes to keep one spot, in time and in memory.
 */
export function search(chart: Chart, from: Spot, quest: Quest, budget: Budget): Spot | undefined {
  const stages = new Map<string, Stage>();
  // Costs are small whole numbers, so a stack for each does the job of a heap. Stacks try the deepest line first.
  const stacks: Spot[][] = [];
  const costOf = (spot: Spot): number => spot.turns - from.turns + quest.hitPrice * (spot.hits - from.hits);
  let floor = 0;

  function stageOf(todo: string): Stage {
    let stage = stages.get(todo);
    if (!stage) {
      stage = { estimate: quest.estimateFor(todo), visits: new Map() };
      stages.set(todo, stage);
      budget.spend(4 + (todo.length >> 7));
    }
    return stage;
  }

  function offer(spot: Spot, { estimate, visits }: Stage): void {
    const cost = costOf(spot);
    const earlier = visits.get(spot.at);
    for (let visit = earlier; visit; visit = visit.earlier) {
      if (visit.cost <= cost && visit.health >= spot.health) return;
    }
    visits.set(spot.at, { cost, health: spot.health, earlier });
    budget.spend(1);
    const least = Math.max(floor, cost + estimate(spot));
    if (least === Infinity) return;
    if (stacks.length === 0) floor = least;
    stacks[least] ??= [];
    stacks[least].push(spot);
  }

  for (offer(from, stageOf(from.todo)); floor < stacks.length && !budget.isSpent; ) {
    const spot = stacks[floor]?.pop();
    if (!spot) {
      floor++;
      continue;
    }
    if (quest.isGoal(spot)) return spot;
    // No game holds a longer line, but the rules allow one, so this proves nothing.
    if (spot.turns >= LIMITS.actions) budget.spend(budget.left);
    const stage = stageOf(spot.todo);
    for (const to of chart.grid.sides(spot.at)) {
      const next = chart.move(spot, to);
      if (next) offer(next, next.todo === spot.todo ? stage : stageOf(next.todo));
    }
  }
  return undefined;
}
