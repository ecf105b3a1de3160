// The rules once more, packed for searching: a move here copies no tiles and tells no events.

import { defined } from "../../core/errors.ts";
import { type Direction, type Grid, gridOf, type Place } from "../../core/grid.ts";
import { turnsLeft } from "../../core/level-rules.ts";
import { reach } from "../../core/paths.ts";
import type { State } from "../../core/state.ts";
import { isSolid, type Strength, type Tile, tileAt } from "../../core/tile.ts";
import { type View, viewOf } from "../../core/view.ts";
import { livingAt, targetOf } from "../dungeon/rules.ts";
import { type GoldView, hitOf, stepCost } from "./rules.ts";
import type { GoldSettings } from "./settings.ts";

/** A tile with gold, a monster or both. */
export interface Encounter {
  /** The index of its letter in a position's `left`. */
  readonly index: number;
  readonly at: Place;
  readonly gold: boolean;
  /** What its monster's hit costs, after the shield. */
  readonly hit: number;
}

/** One position, and the line that led to it. */
export interface Position {
  readonly at: Place;
  readonly health: number;
  /** A letter for each encounter, whose code is its strikes left, plus one for its gold. Being text, it can key a Map. */
  readonly left: string;
  readonly goldLeft: number;
  readonly turns: number;
  /** How many of those turns ended with a hit. */
  readonly hits: number;
  /** The place that the last turn stepped onto or struck. */
  readonly toward: Place;
  readonly before: Position | null;
}

export function strikesLeft({ index, gold }: Encounter, left: string): number {
  return Math.max(0, left.charCodeAt(index) - Number(gold));
}

export function hasGold({ index, gold }: Encounter, left: string): boolean {
  return gold && left.charCodeAt(index) > 0;
}

/** Is every cache on the hero's side of the walls? */
export function reachesAllGold(view: View): boolean {
  const { tiles, hero } = view;
  if (!tiles.some(isSolid)) return true;
  const walk = reach(gridOf(view), hero, (at) => !isSolid(tileAt(view, at)));
  return tiles.every(({ at, gold }) => !gold || walk.steps(at) < Infinity);
}

export function packWithSecrets(state: State<GoldSettings>): PackedGame {
  return new PackedGame(viewOf(state), ({ at }) => livingAt(state, at));
}

export class PackedGame {
  readonly grid: Grid;
  readonly fatigue: number;
  readonly maxHealth: number;
  /** At the start. Infinity with no limit. */
  readonly turnsLeft: number;
  readonly encounters: Encounter[] = [];
  readonly stations: Place[] = [];
  readonly start: Position;
  readonly #view: GoldView;
  readonly #encounterAt: (Encounter | undefined)[];
  /** For each place, the encounters whose monsters can hurt a hero there. */
  readonly #threats: (Encounter[] | undefined)[];

  /** `monsterOn` fills in what the view hides: with the truth for a solver, with a guess for a hint. */
  constructor(view: GoldView, monsterOn: (tile: Tile) => Strength | null) {
    this.grid = gridOf(view);
    this.fatigue = view.settings.fatigue;
    this.maxHealth = view.maxHealth;
    this.turnsLeft = turnsLeft(view.settings, view.turns);
    this.#view = view;
    this.#encounterAt = new Array(view.tiles.length);
    this.#threats = new Array(view.tiles.length);

    let left = "";
    for (const tile of view.tiles) {
      const { at, gold, ground } = tile;
      const monster = monsterOn(tile);
      if (ground === "station") this.stations.push(at);
      if (!monster && !gold) continue;
      this.#add({ index: this.encounters.length, at, gold, hit: monster ? hitOf(monster, view.settings) : 0 });
      left += String.fromCharCode((monster?.strikes ?? 0) + Number(gold));
    }
    const goldLeft = view.caches - view.gold;
    this.start = {
      at: view.hero,
      health: view.health,
      left,
      goldLeft,
      turns: 0,
      hits: 0,
      toward: view.hero,
      before: null,
    };
  }

  #add(encounter: Encounter): void {
    this.encounters.push(encounter);
    this.#encounterAt[encounter.at] = encounter;
    if (encounter.hit === 0) return;
    for (const at of this.grid.neighbours(encounter.at)) this.#threats[at] = [...(this.#threats[at] ?? []), encounter];
  }

  isOpen(at: Place): boolean {
    return !isSolid(tileAt(this.#view, at));
  }

  isStation(at: Place): boolean {
    return this.#view.tiles[at]?.ground === "station";
  }

  /** The damage from ending a turn at a place. */
  danger(at: Place, left: string): number {
    return this.#threats[at]?.reduce((sum, each) => (strikesLeft(each, left) > 0 ? sum + each.hit : sum), 0) ?? 0;
  }

  play(before: Position, action: string): Position | undefined {
    const to = targetOf(this.grid, before.at, action);
    return to === undefined ? undefined : this.move(before, to);
  }

  /** The turn toward a place beside the hero, unless a wall stops it or the game would be lost. */
  move(before: Position, to: Place): Position | undefined {
    if (!this.isOpen(to)) return undefined;
    let { at, health, left, goldLeft, hits } = before;
    const encounter = this.#encounterAt[to];

    if (!encounter || strikesLeft(encounter, left) === 0) {
      at = to;
      health = this.isStation(to) ? this.maxHealth : health - stepCost(this.#view, to, this.#view.settings);
      if (encounter && hasGold(encounter, left)) goldLeft--;
    }
    if (encounter && left.charCodeAt(encounter.index) > 0) left = reduced(left, encounter, 1);
    const damage = goldLeft > 0 ? this.danger(at, left) : 0;
    health -= damage;
    if (damage > 0) hits++;
    const turns = before.turns + 1;
    const isLost = health <= 0 || turns > this.turnsLeft || (turns === this.turnsLeft && goldLeft > 0);
    return isLost ? undefined : { at, health, left, goldLeft, turns, hits, toward: to, before };
  }

  /** A strike that cost nothing is best repeated until the monster falls, so that whole fight is one move. */
  fightOn(position: Position): Position | undefined {
    const { health, left, turns, toward, before } = position;
    const encounter = this.#encounterAt[toward];
    const strikes = encounter && health === before?.health ? strikesLeft(encounter, left) : 0;
    if (!encounter || strikes === 0) return undefined;
    return { ...position, left: reduced(left, encounter, strikes), turns: turns + strikes, before: position };
  }

  /** The actions that lead from the start to a position. */
  line(end: Position): Direction[] {
    const line = new Array<Direction>(end.turns);
    for (let position = end; position.before; position = position.before) {
      const { at, turns } = position.before;
      line.fill(defined(this.grid.direction(at, position.toward)), turns, position.turns);
    }
    return line;
  }
}

function reduced(left: string, { index }: Encounter, by: number): string {
  return left.slice(0, index) + String.fromCharCode(left.charCodeAt(index) - by) + left.slice(index + 1);
}
