import type { Plan } from "../core/controls.ts";
import { type Direction, gridOf, type Place } from "../core/grid.ts";
import { type Reach, reach } from "../core/paths.ts";
import { isSolid, type Tile, tileAt } from "../core/tile.ts";
import type { View } from "../core/view.ts";

/** Where the hero may be walked without asking. */
export interface PathRule {
  readonly ways: readonly Direction[];
  /** What keeps a walk off a tile other than a wall, such as "the Power Station". Nothing if it is free. */
  obstacleOn(tile: Tile): string | undefined;
  /** A sentence to add to a refusal, on how to get past that obstacle. */
  adviceOn?(tile: Tile): string;
}

const isWall = (view: View, at: Place): boolean => isSolid(tileAt(view, at));

export function isFree(view: View, rule: PathRule, at: Place): boolean {
  return !isWall(view, at) && rule.obstacleOn(tileAt(view, at)) === undefined;
}

export function freePaths(view: View, rule: PathRule): Reach {
  return reach(gridOf(view), view.hero, (at) => isFree(view, rule, at), rule.ways);
}

/** A tap's walk. From afar it stops short of a `dear` last step, which takes a tap of its own. */
export function walkTo(view: View, rule: PathRule, to: Place, isDear: boolean): Plan {
  const route = isWall(view, to) ? undefined : freePaths(view, rule).route(to);
  if (!route) return { actions: [], remark: refusal(view, rule, to) };
  return isDear ? stopShort(view, route, to) : { actions: route };
}

export function stopShort(view: View, route: readonly Direction[], to: Place): Plan {
  if (route.length === 1) return { actions: route };
  return { actions: route.slice(0, -1), remark: `You stop short of ${tileAt(view, to).name}. Pick it again to go on.` };
}

/** Of the obstacles that the hero can walk up to, it names the one nearest the goal. */
function refusal(view: View, rule: PathRule, to: Place): string {
  const { name, ground } = tileAt(view, to);
  if (isWall(view, to)) return `There is a ${ground} on ${name}.`;
  const fromHero = freePaths(view, rule);
  const fromGoal = reach(gridOf(view), to, (at) => !isWall(view, at), rule.ways);
  const nearest = fromGoal.places.find((at) => !isWall(view, at) && fromHero.steps(at) < Infinity);
  if (nearest === undefined) return `No path leads to ${name}: walls shut it away.`;
  const obstacle = tileAt(view, nearest);
  return `No free path leads to ${name}: ${rule.obstacleOn(obstacle)} on ${obstacle.name} is in the way.${rule.adviceOn?.(obstacle) ?? ""}`;
}
