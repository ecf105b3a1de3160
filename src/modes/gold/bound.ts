import type { Budget } from "../../core/budget.ts";
import type { Place } from "../../core/grid.ts";
import { hasGold, type PackedGame, type Position, strikesLeft } from "./packed.ts";
import type { Estimate } from "./search.ts";
import { FAR, stepsTo, stopsOf } from "./stops.ts";
import { TourTable } from "./tours.ts";

/** The fewest turns to a win: the strikes that are left, and the steps of the best tour that health allows. */
export function tourBound(game: PackedGame, from: Position, budget: Budget): (left: string) => Estimate {
  const caches = game.encounters.filter((encounter) => hasGold(encounter, from.left));
  const toured = stopsOf(game, from, caches, budget);
  // A hero who is beside a monster has already paid for stepping up to it.
  const healthToSpend = ({ at, health, left }: Position): number => health + game.danger(at, left);
  const { fatigue, maxHealth } = game;
  const mostHealth = Math.max(maxHealth, healthToSpend(from));
  const table = new TourTable(toured, { fatigue, maxHealth, mostHealth }, budget);

  const gapsByPlace = new Array<number[] | undefined>(game.grid.places.length);
  const gapsFrom = (at: Place): number[] => {
    gapsByPlace[at] ??= toured.all.map((stop) => stepsTo(stop, at));
    return gapsByPlace[at];
  };

  return (left) => {
    const tasks = toured.tasksIn(left);
    const tours = table.toursOf(tasks);
    const strikes = caches.reduce((sum, cache) => sum + strikesLeft(cache, left), 0);
    budget.spend(caches.length >> 4);
    return (position) => {
      const steps = tasks === 0 ? 0 : table.fewestSteps(tours, gapsFrom(position.at), healthToSpend(position));
      const turns = strikes + Math.max(steps, position.goldLeft);
      return steps < FAR && position.turns + turns <= game.turnsLeft ? turns : Infinity;
    };
  };
}
