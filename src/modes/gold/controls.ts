import type { Controls, Plan } from "../../core/controls.ts";
import { defined } from "../../core/errors.ts";
import { gridOf, isDirection, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { walkAlong } from "../walk.ts";
import { mayHideGuard, TABLE } from "./pieces.ts";
import { stepCost } from "./rules.ts";
import type { GoldSettings } from "./settings.ts";

/** May the hero be walked across this place without asking? Ground that the player might not want is left out. */
function isFree(view: View<GoldSettings>, at: Place): boolean {
  const mayHit = (place: Place): boolean => tileAt(view, place).monster !== null || mayHideGuard(tileAt(view, place));
  const { ground } = tileAt(view, at);
  const isPlain = ground === "station" || TABLE[ground]?.name === "";
  return isPlain && !mayHit(at) && !gridOf(view).neighbours(at).some(mayHit);
}

function walk(view: View<GoldSettings>, to: Place): Plan {
  const grid = gridOf(view);
  const { gold, monster } = tileAt(view, to);
  const { places, route } = reach(grid, view.hero, (at) => isFree(view, at));
  if (!gold || route(to)) return walkAlong(view, route(to), to, monster !== null);

  // No tile beside a cache is free. One tap leads to the approach, and the next takes the step.
  const approach = places.find((at) => (at === view.hero || isFree(view, at)) && grid.distance(at, to) <= 2);
  if (approach === undefined) return walkAlong(view, undefined, to, false);
  const isOpen = (at: Place): boolean => tileAt(view, at).ground !== "wall" && !tileAt(view, at).monster;
  const onward = reach(grid, approach, isOpen).route(to)?.[0];
  return walkAlong(view, onward && [...(route(approach) ?? []), onward], to, true);
}

/** A walk ends before the step on which fatigue would kill, unless that step is all that was asked for. */
function walkAlive(view: View<GoldSettings>, to: Place): Plan {
  const plan = walk(view, to);
  let { hero, health } = view;
  const fatal = plan.actions.filter(isDirection).findIndex((way) => {
    hero = defined(gridOf(view).toward(hero, way));
    health = tileAt(view, hero).ground === "station" ? view.maxHealth : health - stepCost(view, hero, view.settings);
    return health <= 0;
  });
  if (fatal < 0 || plan.actions.length === 1) return plan;
  return { actions: plan.actions.slice(0, fatal), remark: "You stop: one more step would cost your last health." };
}

export const controls: Controls<GoldSettings> = { walk: walkAlive };
