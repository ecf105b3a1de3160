// The chance that rolling and guessing blindly wins. Where the dice lead does not depend on health, so the walk and
// the fights are worked out apart, and meet only in the number of fights.

import { defined } from "../../core/errors.ts";
import type { Place } from "../../core/grid.ts";
import type { MazeState } from "./rules.ts";
import { blowsTaken, span, survivalChance } from "./survival.ts";

/** The work grows with the fourth power of the size, doubles with each monster, and grows with the health. */
const MOST = { size: 40, monsters: 12, sums: 2_000_000 };

/** For each place, a weight for each place that the walk may come to next. Weights are the same both ways. */
type Network = Map<Place, Map<Place, number>>;

/** `monsters` are the places of the monsters still to be met. Past the work bound, the chance is null. */
export function rollChance(state: MazeState, exit: Place, monsters: readonly Place[]): number | null {
  if (monsters.length === 0 && !state.own) return 1;
  const { grid } = state.board;
  const odds = grid.width <= MOST.size && monsters.length <= MOST.monsters && survivalOdds(state, monsters.length);
  if (!odds) return null;

  // A roll that stays put only delays the walk, so each neighbour is simply as likely as the next.
  const start = state.own?.at ?? state.hero;
  const maze: Network = new Map(grid.places.map((at) => [at, new Map(grid.neighbours(at).map((to) => [to, 1]))]));
  for (const at of grid.places) {
    if (at !== start && at !== exit && !monsters.includes(at)) bypass(maze, at);
  }

  const known = new Map<string, number>();
  const chanceFrom = (at: Place, network: Network, fights: number): number => {
    const ways = defined(network.get(at));
    const onward: Network = new Map([...network].map(([place, links]) => [place, new Map(links)]));
    bypass(onward, at);
    const left = [...onward.keys()].join();
    let sum = 0;
    for (const [to, weight] of ways) {
      const key = `${to}:${left}`;
      if (!known.has(key)) known.set(key, to === exit ? defined(odds[fights]) : chanceFrom(to, onward, fights + 1));
      sum += weight * defined(known.get(key));
    }
    return sum / total(ways.values());
  };
  return Math.min(1, chanceFrom(start, maze, 0));
}

/** Takes a place out of the network, and joins its neighbours so that every walk ends as it would have. */
function bypass(network: Network, at: Place): void {
  const ways = defined(network.get(at));
  const all = total(ways.values());
  network.delete(at);
  for (const [from, inward] of ways) {
    const links = defined(network.get(from));
    links.delete(at);
    ways.forEach((outward, to) => {
      if (to !== from) links.set(to, (links.get(to) ?? 0) + (inward * outward) / all);
    });
  }
}

/** The chance of living through no more fights, one more, and so on up to `most`. */
function survivalOdds({ health, own: fight, board }: MazeState, most: number): number[] | undefined {
  const { settings } = board;
  if (health * span(settings["monster-health"]) > MOST.sums) return undefined;
  // To survive with health n is to lose less than n, so the steps between those chances are the chances of each loss.
  const survives = Array.from({ length: health }, (_, loss) => survivalChance(loss + 1, settings));
  const losses = survives
    .map((chance, loss) => ({ loss, chance: chance - (survives[loss - 1] ?? 0) }))
    .filter(({ chance }) => chance > 0);
  if (health * losses.length > MOST.sums) return undefined;

  // The chance of having lost 0 health, 1 health and so on, for as long as the player lives.
  const opening: [number, number][] = fight ? blowsTaken(fight.monster[0], settings) : [[0, 1]];
  let lost = survives.map((_, sum) =>
    total(opening.map(([blows, chance]) => (blows * (fight?.monster[1] ?? 0) === sum ? chance : 0))),
  );
  const odds = [total(lost)];
  while (odds.length <= most) {
    lost = lost.map((_, sum, before) =>
      total(losses.map(({ loss, chance }) => (loss > sum ? 0 : chance * defined(before[sum - loss])))),
    );
    odds.push(total(lost));
  }
  return odds;
}

function total(numbers: Iterable<number>): number {
  let sum = 0;
  for (const number of numbers) sum += number;
  return sum;
}
