import type { Plan } from "../core/controls.ts";
import { type Direction, gridOf, type Place } from "../core/grid.ts";
import { tileAt } from "../core/tile.ts";
import type { View } from "../core/view.ts";

/** A tap's walk along a route. From afar it stops short of a `dear` last step, which takes a tap of its own. */
export function walkAlong(view: View, route: readonly Direction[] | undefined, to: Place, isDear: boolean): Plan {
  const name = gridOf(view).name(to);
  if (!route || tileAt(view, to).ground === "wall") {
    return { actions: [], remark: `No free path leads to ${name}: something is in the way.` };
  }
  if (!isDear || route.length === 1) return { actions: route };
  return { actions: route.slice(0, -1), remark: `You stop short of ${name}. Pick it again to go on.` };
}
