import { type Direction, gridOf, type Place } from "../core/grid.ts";
import type { Mode } from "../core/mode.ts";
import { reach } from "../core/paths.ts";
import { tileAt } from "../core/tile.ts";
import type { View } from "../core/view.ts";

/**
 * The way to a tile that the player points at, over free tiles only. Its last step may be onto anything.
 * Where there is no such way, it leads as near as two steps, if it can: gold is ringed by tiles that are not free.
 */
export function routeTo(mode: Mode, view: View, target: Place): Direction[] {
  const grid = gridOf(view);
  if (tileAt(view, target).ground === "wall") return [];
  const isFree = (at: Place): boolean => at === view.hero || mode.isFree(view, at);
  const { places, route } = reach(grid, view.hero, isFree, mode.directions);
  const near = places.find((at) => isFree(at) && grid.distance(at, target) <= 2);
  return route(target) ?? (tileAt(view, target).gold && near !== undefined ? route(near) : undefined) ?? [];
}

/** A tap from afar strikes only a monster that cannot strike back. Any other fight takes a tap from beside it. */
export function isFight(view: View, at: Place): boolean {
  const { monster } = tileAt(view, at);
  return monster !== null && !(monster.asleep && monster.strikes === 1);
}
