// A lower bound on the turns to a win: the best tour of the caches in an easier game, where only the monsters on gold
// hit, each at most twice, and nothing blocks the way but walls. It still sends the hero back to recharge.

import type { Place } from "../../core/grid.ts";
import { type Reach, reach } from "../../core/paths.ts";
import { type Chart, hasGold, type Site, strikesLeft } from "./chart.ts";
import type { Budget, Estimate } from "./search.ts";

/** Tours double with each cache. A tour of only some is a lower bound too. */
const MOST_CACHES = 12;

/** One way to finish, told by its first stop. */
interface Tour {
  readonly first: Reach;
  /** 1 if it is enough to get beside that stop: the hero may fight, recharge, and pass by for the gold later. */
  readonly slack: number;
  readonly recharges: boolean;
  /** The hero must get there with more health than this. */
  readonly need: number;
  /** The steps from there on. */
  readonly steps: number;
}

/** A cache to visit, and the health that it must cost. */
interface Stop {
  readonly at: Place;
  readonly around: Reach;
  readonly toll: number;
}

/** Stepping up to a monster costs one hit, and a strike that does not kill it costs another. */
export function leastToll(hit: number, strikes: number): number {
  return hit * Math.min(strikes, 2);
}

export function tourBound(chart: Chart, budget: Budget): (todo: string) => Estimate {
  const { grid, fatigue, maxHealth, start } = chart;
  const flood = (from: Place | Place[]): Reach => reach(grid, from, (at) => chart.isOpen(at));
  const station = flood(chart.stations);
  const allCaches = chart.sites.filter((site) => site.gold);
  const caches = allCaches.slice(0, MOST_CACHES);
  // Two stops for each cache, as it is now and once its monster has been struck. A set of stops is a bit mask.
  const stops = caches.flatMap((site): Stop[] => {
    const [at, around] = [site.at, flood(site.at)];
    return [leastToll(site.hit, strikesLeft(site, start.todo)), 0].map((toll) => ({ at, around, toll }));
  });
  const known = new Map<number, Tour[]>();
  budget.left -= (caches.length * grid.places.length) >> 3;

  function toursOf(set: number): Tour[] {
    let tours = known.get(set);
    if (tours) return tours;
    tours = [];
    let fromStation = Infinity;
    for (const [bit, stop] of stops.entries()) {
      if (!(set & (1 << bit))) continue;
      for (const tour of toursFrom(stop, set ^ (1 << bit))) {
        tours.push(tour);
        const gap = Math.max(0, station.steps(stop.at) - tour.slack);
        if (tour.need + fatigue * gap < maxHealth) fromStation = Math.min(fromStation, gap + tour.steps);
      }
    }
    // The station heals before the last step's fatigue can kill.
    if (fromStation < Infinity) {
      tours.push({ first: station, slack: 0, recharges: true, need: -fatigue, steps: fromStation });
    }
    known.set(set, tours);
    budget.left -= 1 + tours.length;
    return tours;
  }

  /** The tours that begin at one stop, less those that another beats in every way. */
  function toursFrom({ at, around: first, toll }: Stop, rest: number): Tour[] {
    if (rest === 0) return [{ first, slack: 0, recharges: false, need: toll, steps: 0 }];
    let best: Tour[] = [];
    for (const next of toursOf(rest)) {
      const { recharges } = next;
      const slack = Number(recharges && toll > 0);
      const gap = Math.max(0, next.first.steps(at) - next.slack - slack);
      if (gap === Infinity) continue;
      const need = toll + Math.max(0, fatigue * gap + next.need);
      const tour = { first, slack, recharges, need, steps: gap + next.steps };
      if (best.some((other) => beats(other, tour))) continue;
      best = best.filter((other) => !beats(tour, other));
      best.push(tour);
    }
    return best;
  }

  return (todo) => {
    const isWhole = ({ index }: Site): boolean => todo[index] === start.todo[index];
    const bitOf = (site: Site, order: number): number => 1 << (2 * order + Number(!isWhole(site)));
    const set = caches.reduce((bits, site, order) => (hasGold(site, todo) ? bits | bitOf(site, order) : bits), 0);
    const strikes = allCaches.reduce((sum, site) => sum + strikesLeft(site, todo), 0);
    const tours = toursOf(set);
    budget.left -= allCaches.length >> 4;

    return ({ at, health, goldLeft }) => {
      if (set === 0) return strikes + goldLeft;
      // A hero who is beside a monster has already paid for stepping up to it.
      const funds = health + chart.danger(at, todo);
      let least = Infinity;
      for (const { first, slack, need, steps } of tours) {
        const gap = Math.max(0, first.steps(at) - slack);
        if (gap + steps < least && need + fatigue * gap < funds) least = gap + steps;
      }
      return strikes + Math.max(least, goldLeft);
    };
  };
}

function beats(one: Tour, other: Tour): boolean {
  return one.need <= other.need && one.steps <= other.steps && (one.recharges || !other.recharges);
}
