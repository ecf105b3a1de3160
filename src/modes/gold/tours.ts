// The best tours of the easier game in stops.ts. They know when the hero must go back to recharge, which is what makes
// them a close bound: on most worlds the search has only to follow the best one.

import type { Budget } from "../../core/budget.ts";
import { hasGold, type PackedGame, type Position, strikesLeft } from "./packed.ts";
import type { Estimate } from "./search.ts";
import { FAR, gapTo, type Stop, stepsTo, stopsOf } from "./stops.ts";

/** One way to do a set of tasks. */
interface Tour {
  readonly first: Stop;
  /** The hero must get to the first stop with more health than this. */
  readonly need: number;
  /** The steps from there on. */
  readonly steps: number;
}

/** Tours triple with each cache, and may take about half of the budget. A tour of only some is a lower bound too. */
function cachesToTour(budget: Budget): number {
  let count = 0;
  for (let work = 36; work <= budget.left; work *= 3) count++;
  return count;
}

/** The fewest turns to a win: the strikes that are left, and the steps of the best tour that health allows. */
export function tourBound(game: PackedGame, from: Position, budget: Budget): (left: string) => Estimate {
  const { fatigue, maxHealth } = game;
  const caches = game.encounters.filter((encounter) => hasGold(encounter, from.left));
  const { stops, station, tasksIn } = stopsOf(game, from, caches.slice(0, cachesToTour(budget)));
  // A hero who is beside a monster has already paid for stepping up to it.
  const healthToSpend = ({ at, health, left }: Position): number => health + game.danger(at, left);
  const mostHealth = Math.max(maxHealth, healthToSpend(from));
  const known = new Map<number, Tour[]>();
  budget.spend((stops.length * game.grid.places.length) >> 5);

  function toursOf(tasks: number): Tour[] {
    const found = known.get(tasks);
    if (found) return found;
    const tours: Tour[] = [];
    for (const stop of stops) {
      if (tasks & stop.does) tours.push(...toursFrom(stop, tasks - stop.does + stop.leaves));
    }
    const steps = fewestSteps(tours, maxHealth, (stop) => gapTo(station, stop));
    // The station heals before the last step's fatigue can kill.
    if (steps < FAR) tours.push({ first: station, need: 0 - fatigue, steps });
    known.set(tasks, tours);
    budget.spend(1 + (tours.length >> 2));
    return tours;
  }

  /** The tours from one stop that are worth having: each is longer than the last, but needs less health. */
  function toursFrom(first: Stop, tasksAfter: number): Tour[] {
    if (tasksAfter === 0) return [{ first, need: first.cost, steps: 0 }];
    const onward = toursOf(tasksAfter);
    const tours: Tour[] = [];
    for (let tour = shortest(first, onward, mostHealth); tour; tour = shortest(first, onward, tour.need)) {
      tours.push(tour);
    }
    return tours;
  }

  /** The shortest way from a stop into one of the `onward` tours. Of equals, the one that needs least health. */
  function shortest(first: Stop, onward: readonly Tour[], health: number): Tour | undefined {
    if (health <= first.cost) return undefined;
    let best = { first, need: health, steps: FAR };
    for (const next of onward) {
      const gap = gapTo(next.first, first);
      const steps = gap + next.steps;
      if (steps > best.steps) continue;
      const need = first.cost + Math.max(0, fatigue * gap + next.need);
      if (need < (steps < best.steps ? health : best.need)) best = { first, need, steps };
    }
    return best.steps < FAR ? best : undefined;
  }

  function fewestSteps(tours: readonly Tour[], health: number, stepsToStop: (stop: Stop) => number): number {
    let fewest = FAR;
    for (const { first, need, steps } of tours) {
      if (steps >= fewest) continue;
      const gap = stepsToStop(first);
      if (need + fatigue * gap < health) fewest = Math.min(fewest, gap + steps);
    }
    return fewest;
  }

  return (left) => {
    const tasks = tasksIn(left);
    const tours = toursOf(tasks);
    const strikes = caches.reduce((sum, cache) => sum + strikesLeft(cache, left), 0);
    budget.spend(caches.length >> 4);
    return (position) => {
      const steps = tasks === 0 ? 0 : fewestSteps(tours, healthToSpend(position), (stop) => stepsTo(stop, position.at));
      return steps < FAR ? strikes + Math.max(steps, position.goldLeft) : Infinity;
    };
  };
}
