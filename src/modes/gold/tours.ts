// The best tours of the easier game in stops.ts. They know when the hero must go back to recharge, which is what makes
// them a close bound: on most worlds the search has only to follow the best one.

import type { Budget } from "../../core/budget.ts";
import { type Chart, hasGold, type Spot, strikesLeft } from "./chart.ts";
import type { Estimate } from "./search.ts";
import { FAR, type Stop, stepsTo, stopsOf } from "./stops.ts";

/** One way to do a set of chores. */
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

export function tourBound(chart: Chart, from: Spot, budget: Budget): (todo: string) => Estimate {
  const { fatigue, maxHealth } = chart;
  const caches = chart.sites.filter((site) => hasGold(site, from.todo));
  const { stops, station, choresIn } = stopsOf(chart, from, caches.slice(0, cachesToTour(budget)));
  // A hero who is beside a monster has already paid for stepping up to it.
  const fundsOf = ({ at, health, todo }: Spot): number => health + chart.danger(at, todo);
  const mostFunds = Math.max(maxHealth, fundsOf(from));
  const known = new Map<number, Tour[]>();
  budget.spend((stops.length * chart.grid.places.length) >> 5);

  function toursOf(chores: number): Tour[] {
    let tours = known.get(chores);
    if (tours) return tours;
    tours = [];
    for (const stop of stops) {
      if (chores & stop.does) addTours(tours, stop, chores - stop.does + stop.leaves);
    }
    let steps = FAR;
    for (const tour of tours) {
      const gap = tour.first.gaps[station.index] ?? FAR;
      if (tour.need + fatigue * gap < maxHealth) steps = Math.min(steps, gap + tour.steps);
    }
    // The station heals before the last step's fatigue can kill.
    if (steps < FAR) tours.push({ first: station, need: 0 - fatigue, steps });
    known.set(chores, tours);
    budget.spend(1 + (tours.length >> 2));
    return tours;
  }

  /** Adds the tours from one stop that are worth having: each is longer than the last, but needs less health. */
  function addTours(tours: Tour[], first: Stop, rest: number): void {
    const { toll, gaps } = first;
    if (rest === 0) {
      tours.push({ first, need: toll, steps: 0 });
      return;
    }
    const onward = toursOf(rest);
    for (let tooMuch = mostFunds; tooMuch > toll; ) {
      let need = tooMuch;
      let steps = FAR;
      for (const next of onward) {
        const gap = gaps[next.first.index] ?? FAR;
        const length = gap + next.steps;
        if (length > steps) continue;
        const needed = toll + Math.max(0, fatigue * gap + next.need);
        if (needed >= (length < steps ? tooMuch : need)) continue;
        need = needed;
        steps = length;
      }
      if (steps === FAR) return;
      tours.push({ first, need, steps });
      tooMuch = need;
    }
  }

  return (todo) => {
    const chores = choresIn(todo);
    const tours = toursOf(chores);
    const strikes = caches.reduce((sum, site) => sum + strikesLeft(site, todo), 0);
    budget.spend(caches.length >> 4);

    return (spot) => {
      const funds = fundsOf(spot);
      let least = chores === 0 ? 0 : FAR;
      for (const { first, need, steps } of tours) {
        if (steps >= least) continue;
        const gap = stepsTo(first, spot.at);
        if (need + fatigue * gap < funds) least = Math.min(least, gap + steps);
      }
      return least < FAR ? strikes + Math.max(least, spot.goldLeft) : Infinity;
    };
  };
}
