import type { Budget } from "../../core/budget.ts";
import type { Place } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import type { PackedGame, Position } from "./packed.ts";

/** Never more than the true cost from a position to the goal; Infinity if there is surely no way. */
export type Estimate = (position: Position) => number;

export interface Goal {
  isReached(position: Position): boolean;
  /** The estimate for positions with this `left`. They are many, so what they share is worked out once. */
  estimateFor(left: string): Estimate;
  /** The turns that it is worth to avoid one hit. */
  readonly hitPrice: number;
}

/** A visit to a place, with the earlier visits behind it. */
interface Visit {
  readonly cost: number;
  readonly health: number;
  readonly earlier: Visit | undefined;
}

/** All that is known of the positions that share a `left`. */
interface Stage {
  readonly estimate: Estimate;
  readonly visits: Map<Place, Visit>;
}

/**
 * A* search for the cheapest line to a goal. With no line and some budget left, it is proved that none exists.
 * A unit of work is about what it takes to keep one position, in time and in memory.
 */
export function search(game: PackedGame, from: Position, goal: Goal, budget: Budget): Position | undefined {
  const stages = new Map<string, Stage>();
  // Costs are small whole numbers, so a stack for each does the job of a heap. Stacks try the deepest line first.
  const stacks: Position[][] = [];
  const costOf = (position: Position): number =>
    position.turns - from.turns + goal.hitPrice * (position.hits - from.hits);
  let floor = 0;

  function stageOf(left: string): Stage {
    let stage = stages.get(left);
    if (!stage) {
      stage = { estimate: goal.estimateFor(left), visits: new Map() };
      stages.set(left, stage);
      budget.spend(4 + (left.length >> 7));
    }
    return stage;
  }

  function offer(position: Position, { estimate, visits }: Stage): void {
    const cost = costOf(position);
    const earlier = visits.get(position.at);
    for (let visit = earlier; visit; visit = visit.earlier) {
      if (visit.cost <= cost && visit.health >= position.health) return;
    }
    visits.set(position.at, { cost, health: position.health, earlier });
    budget.spend(1);
    const least = Math.max(floor, cost + estimate(position));
    if (least === Infinity) return;
    if (stacks.length === 0) floor = least;
    stacks[least] ??= [];
    stacks[least].push(position);
  }

  for (offer(from, stageOf(from.left)); floor < stacks.length && !budget.isSpent; ) {
    const position = stacks[floor]?.pop();
    if (!position) {
      floor++;
      continue;
    }
    if (goal.isReached(position)) return position;
    // No game holds a longer line, but the rules allow one, so this proves nothing.
    if (position.turns >= LIMITS.actions) budget.spend(budget.left);
    const stage = stageOf(position.left);
    const afterFight = game.fightOn(position);
    for (const next of afterFight ? [afterFight] : game.grid.sides(position.at).map((to) => game.move(position, to))) {
      if (next) offer(next, next.left === position.left ? stage : stageOf(next.left));
    }
  }
  return undefined;
}
