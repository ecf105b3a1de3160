// The best tours of the easier game in stops.ts. They know when the hero must go back to recharge, which is what makes
// them a close bound: on most worlds the search has only to follow the best one.

import type { Budget } from "../../core/budget.ts";
import { type Cache, FAR, type Stop, type Stops } from "./stops.ts";
import { TourList } from "./tour-list.ts";

/** The tours worth having for one set of tasks, as a stretch of the table's list. */
interface Tours {
  readonly from: number;
  readonly to: number;
}

const NO_TASKS: Tours = { from: 0, to: 0 };

interface Hero {
  readonly fatigue: number;
  readonly maxHealth: number;
  /** No tour that needs this much is of any use. */
  readonly mostHealth: number;
}

/** Works out the tours of each set of tasks once, from those of the sets with one task done. */
export class TourTable {
  readonly #known = new Map<number, Tours>();
  readonly #list = new TourList();
  readonly #candidates = new TourList();
  readonly #stops: Stops;
  readonly #hero: Hero;
  readonly #budget: Budget;

  constructor(stops: Stops, hero: Hero, budget: Budget) {
    this.#stops = stops;
    this.#hero = hero;
    this.#budget = budget;
  }

  toursOf(tasks: number): Tours {
    return this.#known.get(tasks) ?? this.#workOut(tasks);
  }

  /** The shortest tour for a hero with this health, who is `gaps` from each stop. FAR if there is none. */
  fewestSteps({ from, to }: Tours, gaps: readonly number[], health: number): number {
    const list = this.#list;
    let fewest = FAR;
    for (let tour = from; tour < to; tour++) {
      const gap = gaps[list.first(tour)] ?? FAR;
      if (list.need(tour) + this.#hero.fatigue * gap < health) fewest = Math.min(fewest, gap + list.steps(tour));
    }
    return fewest;
  }

  #workOut(tasks: number): Tours {
    const { caches, station } = this.#stops;
    const list = this.#list;
    // The smaller sets come first, so that the tours of this one lie together.
    const onward = caches.map((cache) => this.#toursAfter(cache, tasks));
    const from = list.length;
    caches.forEach(({ toFetch, fetch, fightAndFetch, fightOnly }, order) => {
      const next = onward[order];
      if (!next) return;
      if (tasks & toFetch) this.#addBest(fetch, next);
      else if (!fightOnly) this.#addBest(fightAndFetch, next);
      else {
        this.#addBest(fightOnly, next);
        this.#addFetchingAtOnce(fightAndFetch, fetch, next);
      }
    });
    const steps = this.fewestSteps({ from, to: list.length }, station.gaps, this.#hero.maxHealth);
    // The station heals before the last step's fatigue can kill.
    if (steps < FAR) list.add(station.index, 0 - this.#hero.fatigue, steps);

    const tours = { from, to: list.length };
    this.#known.set(tasks, tours);
    this.#budget.spend(1 + ((tours.to - from) >> 2));
    return tours;
  }

  /** The tours that follow a visit to a cache, if it is among the tasks. */
  #toursAfter({ toFight, toFetch, fightOnly }: Cache, tasks: number): Tours | undefined {
    if (!(tasks & (toFight | toFetch))) return undefined;
    const others = tasks & ~(toFight | toFetch);
    if (tasks & toFight && fightOnly) return this.toursOf(others | toFetch);
    return others === 0 ? NO_TASKS : this.toursOf(others);
  }

  /** The tours from one stop into any of `onward`, of which each is longer than the last but needs less health. */
  #addBest({ index, cost, gaps }: Stop, onward: Tours): void {
    const list = this.#list;
    const candidates = this.#candidates;
    const { fatigue, mostHealth } = this.#hero;
    if (onward === NO_TASKS) list.add(index, cost, 0);
    candidates.length = 0;
    for (let next = onward.from; next < onward.to; next++) {
      const gap = gaps[list.first(next)] ?? FAR;
      if (gap < FAR) candidates.add(index, cost + Math.max(0, fatigue * gap + list.need(next)), gap + list.steps(next));
    }
    for (let health = mostHealth; health > cost; ) {
      const best = candidates.shortest(health);
      if (best < 0) return;
      health = candidates.need(best);
      list.add(index, health, candidates.steps(best));
    }
  }

  /** To fight for a cache and take it is to fetch it, with the fight to pay for as well. */
  #addFetchingAtOnce({ index, cost }: Stop, fetch: Stop, onward: Tours): void {
    const list = this.#list;
    for (let next = onward.from; next < onward.to; next++) {
      if (list.first(next) !== fetch.index) continue;
      const need = cost + list.need(next);
      if (need < this.#hero.mostHealth || list.steps(next) === 0) list.add(index, need, list.steps(next));
    }
  }
}
