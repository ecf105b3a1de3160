import type { Controls, Plan } from "../../core/controls.ts";
import { defined } from "../../core/errors.ts";
import { gridOf, isDirection, type Place, STRAIGHT } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import { isSolid, type Tile, tileAt } from "../../core/tile.ts";
import { freePaths, isFree, type PathRule, stopShort, walkTo } from "../walk.ts";
import { mayHideGuard, TABLE } from "./pieces.ts";
import { type GoldView, hitOf, stepCost, strongestFirst } from "./rules.ts";
import type { GoldSettings } from "./settings.ts";

/** From a free tile this near a monster or a cache, the steps onward are the player's to take, one tap each. */
const APPROACH = 3;

/** A walk takes no hit that a hint would foresee, and crosses no ground that is worth a word, but for stations. */
function pathRule(view: GoldView): PathRule {
  const [guard] = strongestFirst(view.settings);
  const mayHit = (at: Place): boolean => {
    const tile = tileAt(view, at);
    const monster = mayHideGuard(tile) ? guard : tile.monster;
    return Boolean(monster && hitOf(monster, view.settings) > 0);
  };
  const obstacleOn = (tile: Tile): string | undefined => {
    const name = TABLE[tile.monster?.kind ?? (mayHideGuard(tile) ? "gold" : tile.ground)]?.name;
    if (name && tile.ground !== "station") return `the ${name}`;
    return gridOf(view).neighbours(tile.at).some(mayHit) ? "the risk of a hit" : undefined;
  };
  return { ways: STRAIGHT, obstacleOn };
}

function walk(view: GoldView, to: Place): Plan {
  const rule = pathRule(view);
  const { gold, monster } = tileAt(view, to);
  const plan = walkTo(view, rule, to, monster !== null);
  if (plan.actions.length > 0 || !(gold || monster)) return plan;

  // No tile beside a monster is free. One tap leads up to those tiles, and the next takes the step.
  const grid = gridOf(view);
  const isOpen = (at: Place): boolean => !isSolid(tileAt(view, at)) && !tileAt(view, at).monster;
  const [fromHero, fromGoal] = [freePaths(view, rule), reach(grid, to, isOpen)];
  const [approach] = fromHero.places
    .filter((at) => fromGoal.steps(at) <= APPROACH && (at === view.hero || isFree(view, rule, at)))
    .sort((a, b) => fromGoal.steps(a) - fromGoal.steps(b));
  if (approach === undefined) return plan;
  const onward = defined(reach(grid, approach, isOpen).route(to)?.[0]);
  return stopShort(view, [...defined(fromHero.route(approach)), onward], to);
}

/** A walk ends before the step on which fatigue would kill, unless that step is all that was asked for. */
function walkAlive(view: GoldView, to: Place): Plan {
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
