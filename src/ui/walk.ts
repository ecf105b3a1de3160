import { type Direction, gridOf, type Place } from "../core/grid.ts";
import type { Mode } from "../core/mode.ts";
import { reach } from "../core/paths.ts";
import { tileAt } from "../core/tile.ts";
import type { View } from "../core/view.ts";
import { hasCalls } from "../modes/delve/calls.ts";

/** The way to a tile that the player points at, over free tiles only. Its last step may be onto anything. */
export function routeTo(mode: Mode, view: View, target: Place): Direction[] {
  const grid = gridOf(view);
  const { ground, gold } = tileAt(view, target);
  const isFree = (at: Place): boolean => at === view.hero || mode.isFree(view, at);
  const { places, route } = reach(grid, view.hero, isFree, mode.directions);
  if (ground === "wall") return [];
  if (!gold || hasCalls(view) || route(target)) return route(target) ?? [];

  // In Battle for Gold no tile beside a cache is free. One tap leads to the brink, and the next takes the step.
  const brink = places.find((at) => isFree(at) && grid.distance(at, target) <= 2);
  if (brink !== view.hero) return (brink !== undefined && route(brink)) || [];
  const isOpen = (at: Place): boolean => tileAt(view, at).ground !== "wall" && !tileAt(view, at).monster;
  return reach(grid, view.hero, isOpen).route(target)?.slice(0, 1) ?? [];
}

/** A tap from afar strikes only a monster that cannot strike back. Any other fight takes a tap from beside it. */
export function isFight(view: View, at: Place): boolean {
  const { monster } = tileAt(view, at);
  return monster !== null && !(monster.asleep && monster.strikes === 1);
}
