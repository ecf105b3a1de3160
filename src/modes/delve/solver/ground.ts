// What the player can tell about getting about: which ground is safe, and which fights cannot be avoided.

import { sure } from "../../../core/errors.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import type { Action } from "../../../core/mode.ts";
import { MONSTERS } from "../../../core/monsters.ts";
import { type Reach, reach } from "../../../core/paths.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import type { Budget } from "./budget.ts";

/** What a fight with a sleeping really bad monster costs. */
export const BLOW = MONSTERS.bad.damage;

/** A walk that ends with a step onto a tile, or a strike at the monster there. */
export interface Walk {
  readonly tile: Tile;
  readonly actions: readonly Action[];
}

export const mayHide = (tile: Tile): boolean => tile.dark && tile.ground === "floor";
export const isGoal = (tile: Tile): boolean => tile.gold || tile.ground === "exit";
export const isStation = (tile: Tile): boolean => tile.ground === "station";
export const awakeDamage = ({ monster }: Tile): number => (monster && !monster.asleep ? monster.damage : 0);
export const sleeps = ({ monster }: Tile, kind: string): boolean => monster?.kind === kind && monster.asleep;

export function isBeside(view: View, tile: Tile, test: (next: Tile) => boolean): boolean {
  return gridOf(view)
    .neighbours(tile.at)
    .some((at) => test(tileAt(view, at)));
}

/** The player knows what standing there would cost, and that it would wake nothing. */
export function isKnown(view: View, tile: Tile): boolean {
  return !mayHide(tile) && !isBeside(view, tile, mayHide);
}

/** Crossing it costs no health and spends no station. A little sleeper in the way costs only a strike. */
export function isFree(view: View, tile: Tile): boolean {
  if (!tile.monster) return tile.number === 0 && !(isStation(tile) && view.health < view.maxHealth);
  if (!sleeps(tile, "little") || tile.ground === "wall") return false;
  return !isBeside(view, tile, (next) => mayHide(next) || awakeDamage(next) > 0);
}

export function flood(view: View, budget: Budget, open: (tile: Tile) => boolean): Reach {
  const paths = reach(gridOf(view), view.hero, (at) => open(tileAt(view, at)));
  budget.spend(paths.places.length);
  return paths;
}

export function walkTo(view: View, paths: Reach, tile: Tile): Walk {
  const actions: Action[] = [];
  let at: Place = view.hero;
  for (const way of sure(paths.route(tile.at))) {
    at = sure(gridOf(view).toward(at, way));
    if (at !== tile.at && tileAt(view, at).monster) actions.push(way);
    actions.push(way);
  }
  return { tile, actions };
}

/** The free walk to the nearest wanted tile. Each step of it leaves that tile the nearest, so hints never dither. */
export function nearest(view: View, budget: Budget, wanted: (tile: Tile) => boolean): Walk | undefined {
  let found: Tile | undefined;
  const paths = flood(view, budget, (tile) => {
    if (!found && wanted(tile)) found = tile;
    return !found && isFree(view, tile);
  });
  return found && walkTo(view, paths, found);
}

/** Gold to pick up or, when there is none left, the exit. */
export function isPrize(view: View, tile: Tile): boolean {
  return tile.number === 0 && (view.gold < view.caches ? tile.gold : tile.ground === "exit");
}

/** The last strike at a monster beside the hero, when nothing else would hit back. */
export function finishingBlow(view: View): Walk | undefined {
  const { number } = tileAt(view, view.hero);
  if (!number) return undefined;
  const paths = reach(gridOf(view), view.hero, () => false);
  const tile = paths.places
    .map((at) => tileAt(view, at))
    .find((next) => awakeDamage(next) === number && next.monster?.strikes === 1 && next.ground !== "wall");
  return tile && walkTo(view, paths, tile);
}

/** Must the hero pass these places to win, even if nothing else but walls stood in the way? */
export function cutsOff(view: View, places: readonly Place[], budget: Budget): boolean {
  if (budget.isSpent) return false;
  const paths = flood(view, budget, (tile) => tile.ground !== "wall" && !places.includes(tile.at));
  return view.tiles.some((tile) => isGoal(tile) && (places.includes(tile.at) || paths.steps(tile.at) === Infinity));
}

/** No win avoids this monster. An awake one bars all the tiles on which it would hit. */
export function isNeeded(view: View, tile: Tile, budget: Budget): boolean {
  const barred = awakeDamage(tile) > 0 ? gridOf(view).neighbours(tile.at) : [];
  return tile.gold || cutsOff(view, [tile.at, ...barred], budget);
}

export function walkToStation(view: View, budget: Budget): Walk | undefined {
  return nearest(view, budget, (tile) => isStation(tile) && tile.number === 0);
}

/** While a station waits out of reach, health spent on one fight may be missed on the way to it. */
export function isCutFromStation(view: View, budget: Budget): boolean {
  const isOnOne = isStation(tileAt(view, view.hero));
  return !isOnOne && view.tiles.some(isStation) && !walkToStation(view, budget);
}
