// The rules once more, packed for searching: a move here copies no tiles and tells no events.

import { defined } from "../../core/errors.ts";
import { type Direction, type Grid, gridOf, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import type { Strength, Tile } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import type { GoldSettings } from "./settings.ts";

/** A tile with gold, a monster or both. */
export interface Site {
  /** The position of its letter in a spot's `todo`. */
  readonly index: number;
  readonly at: Place;
  readonly gold: boolean;
  /** What its monster's hit costs, after the shield. */
  readonly hit: number;
}

/** One position, and the line that led to it. */
export interface Spot {
  readonly at: Place;
  readonly health: number;
  /** A letter for each site, whose code is its strikes left, plus one for its gold. Being text, it can key a Map. */
  readonly todo: string;
  readonly goldLeft: number;
  readonly turns: number;
  /** How many of those turns ended with a hit. */
  readonly hits: number;
  readonly before: Spot | null;
}

export function strikesLeft({ index, gold }: Site, todo: string): number {
  return Math.max(0, todo.charCodeAt(index) - Number(gold));
}

export function hasGold({ index, gold }: Site, todo: string): boolean {
  return gold && todo.charCodeAt(index) > 0;
}

export function hitOf({ damage }: Strength, { shield }: GoldSettings): number {
  return Math.max(0, damage - shield);
}

/** Is every cache on the hero's side of the walls? */
export function reachesAllGold(view: View): boolean {
  const { tiles, hero } = view;
  if (tiles.every((tile) => tile.ground !== "wall")) return true;
  const walk = reach(gridOf(view), hero, (at) => tiles[at]?.ground !== "wall");
  return tiles.every(({ at, gold }) => !gold || walk.steps(at) < Infinity);
}

export class Chart {
  readonly grid: Grid;
  readonly fatigue: number;
  readonly maxHealth: number;
  readonly sites: Site[] = [];
  readonly stations: Place[] = [];
  readonly start: Spot;
  readonly #tiles: readonly Tile[];
  readonly #siteAt: (Site | undefined)[];
  /** For each place, the sites whose monsters can hurt a hero there. */
  readonly #threats: (Site[] | undefined)[];

  /** `monsterOn` fills in what the view hides: with the truth for a solver, with a guess for a hint. */
  constructor(view: View<GoldSettings>, monsterOn: (tile: Tile) => Strength | null) {
    this.grid = gridOf(view);
    this.fatigue = view.settings.fatigue;
    this.maxHealth = view.maxHealth;
    this.#tiles = view.tiles;
    this.#siteAt = new Array(view.tiles.length);
    this.#threats = new Array(view.tiles.length);

    let todo = "";
    for (const tile of view.tiles) {
      const { at, gold, ground } = tile;
      const monster = monsterOn(tile);
      if (ground === "station") this.stations.push(at);
      if (!monster && !gold) continue;
      this.#add({ index: this.sites.length, at, gold, hit: monster ? hitOf(monster, view.settings) : 0 });
      todo += String.fromCharCode((monster?.strikes ?? 0) + Number(gold));
    }
    const goldLeft = view.caches - view.gold;
    this.start = { at: view.hero, health: view.health, todo, goldLeft, turns: 0, hits: 0, before: null };
  }

  #add(site: Site): void {
    this.sites.push(site);
    this.#siteAt[site.at] = site;
    if (site.hit === 0) return;
    for (const at of this.grid.neighbours(site.at)) this.#threats[at] = [...(this.#threats[at] ?? []), site];
  }

  isOpen(at: Place): boolean {
    return this.#tiles[at]?.ground !== "wall";
  }

  isStation(at: Place): boolean {
    return this.#tiles[at]?.ground === "station";
  }

  /** The damage from ending a turn at a place. */
  danger(at: Place, todo: string): number {
    return this.#threats[at]?.reduce((sum, site) => (strikesLeft(site, todo) > 0 ? sum + site.hit : sum), 0) ?? 0;
  }

  /** The turn toward a place beside the hero, unless a wall stops it or the hero would die. */
  move(before: Spot, to: Place): Spot | undefined {
    if (!this.isOpen(to)) return undefined;
    let { at, health, todo, goldLeft, hits } = before;
    const site = this.#siteAt[to];

    if (!site || strikesLeft(site, todo) === 0) {
      at = to;
      health = this.isStation(to) ? this.maxHealth : health - this.fatigue;
      if (site && hasGold(site, todo)) goldLeft--;
    }
    if (site && todo.charCodeAt(site.index) > 0) {
      const { index } = site;
      todo = todo.slice(0, index) + String.fromCharCode(todo.charCodeAt(index) - 1) + todo.slice(index + 1);
    }
    const damage = goldLeft > 0 ? this.danger(at, todo) : 0;
    health -= damage;
    if (damage > 0) hits++;
    return health > 0 ? { at, health, todo, goldLeft, turns: before.turns + 1, hits, before } : undefined;
  }

  /** The actions that lead from the start to a spot. */
  line(end: Spot): Direction[] {
    const backward: Direction[] = [];
    for (let spot = end; spot.before; spot = spot.before) {
      const { at, todo } = spot.before;
      const struck = (side: Place): boolean => {
        const index = this.#siteAt[side]?.index;
        return index !== undefined && todo[index] !== spot.todo[index];
      };
      const to = spot.at === at ? defined(this.grid.sides(at).find(struck)) : spot.at;
      backward.push(defined(this.grid.direction(at, to)));
    }
    return backward.reverse();
  }
}
