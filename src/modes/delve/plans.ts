// What one tap or press does with the hero: a walk, a whole fight, or a round of all the free treasure.

import type { Plan, Question } from "../../core/controls.ts";
import { defined } from "../../core/errors.ts";
import { gridOf, type Place, STRAIGHT } from "../../core/grid.ts";
import type { Action } from "../../core/state.ts";
import { counted } from "../../core/text.ts";
import { changed, type Monster, type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { targetOf } from "../dungeon/rules.ts";
import { freePaths, type PathRule, walkTo } from "../walk.ts";
import { awakeDamage, hasTreasure, isAllFound } from "./clues.ts";
import { kindOf, PIECES, priceOf } from "./pieces.ts";
import { gemsOn } from "./rules.ts";
import { isDeep } from "./settings.ts";
import { damageOn, isBeside, isExposed, isFoe, isFree, isStation } from "./solver/ground.ts";
import { withStrikes } from "./solver/walks.ts";

const isWayOut = (view: View, tile: Tile): boolean => tile.ground === "exit" && view.gold === view.caches;
const ifFatal = (view: View, damage: number): string => (damage >= view.health ? " That would kill you." : "");

/** `dear` are places that may be crossed at the price of their numbers. */
function pathRule(view: View, dear: readonly Place[] = []): PathRule {
  const obstacleOn = (tile: Tile): string | undefined => {
    if (isWayOut(view, tile)) return "the exit";
    if (isFree(view, tile)) return undefined;
    if (tile.monster) return "the monster";
    if (isStation(tile)) return "the Power Station";
    if (tile.dark) return "the dark";
    return dear.includes(tile.at) ? undefined : `the ${damageOn(tile)} damage`;
  };
  const adviceOn = (tile: Tile): string =>
    tile.monster || isBeside(view, tile, (next) => awakeDamage(next) > 0)
      ? " Strike a monster by walking into it."
      : "";
  return { ways: STRAIGHT, obstacleOn, adviceOn };
}

/** The view after one action of a free walk, as far as the player can foresee it. */
function afterAction(view: View, action: Action): View {
  const tile = tileAt(view, defined(targetOf(gridOf(view), view.hero, action)));
  const tiles = view.tiles.with(
    tile.at,
    changed(tile, tile.monster ? { monster: null, number: 0 } : { gold: false, gem: false }),
  );
  return tile.monster ? { ...view, tiles } : { ...view, tiles, hero: tile.at, gold: view.gold + Number(tile.gold) };
}

export function warning(view: View, at: Place): Question | undefined {
  const tile = tileAt(view, at);
  const damage = damageOn(tile);
  const gems = isWayOut(view, tile) ? gemsOn(view.tiles) : 0;
  const questions = [
    damage > 0 && `Step onto ${tile.name} and take ${damage} damage?${ifFatal(view, damage)}`,
    gems > 0 && `Leave ${counted(gems, "gem")} behind?`,
  ].filter(Boolean);
  return questions.length > 0 ? { text: questions.join(" "), yes: gems > 0 ? "Leave" : "Step", at } : undefined;
}

export function walk(view: View, to: Place): Plan {
  const tile = tileAt(view, to);
  // No tile beside a monster that is awake is free, so the last step up to it is part of the fight.
  const isAwake = awakeDamage(tile) > 0;
  const plan = walkTo(view, pathRule(view, isAwake ? gridOf(view).sides(to) : []), to, false);
  if (plan.actions.length === 0) return plan;
  const actions = withStrikes(view, plan.actions, to);

  // The last gold may lie on the way, and then the exit ends the game wherever the walk was meant to end.
  let before = view;
  for (const [index, action] of actions.slice(0, -1).entries()) {
    const after = afterAction(before, action);
    if (isWayOut(after, tileAt(after, after.hero))) {
      return { actions: actions.slice(0, index), remark: "You stop short of the exit." };
    }
    before = after;
  }
  if (tile.monster && (isAwake || isFoe(tile))) return fight(before, actions, tile, tile.monster);
  return { ...plan, actions, question: warning(before, to) };
}

/**
 * To the end, and onto the monster's treasure if that is then free.
 * `beside` is the view from where the hero will strike, and `approach` ends with the first strike.
 */
function fight(beside: View, approach: readonly Action[], tile: Tile, monster: Monster): Plan {
  const { name, at } = tile;
  const number = damageOn(tileAt(beside, beside.hero));
  const toll = approach.length > 1 ? number : 0;
  const price = toll + priceOf(monster) + monster.strikes * (number - awakeDamage(tile));
  const outcome = ifFatal(beside, price) || ` You would have ${beside.health - price} left.`;
  const text = `Fight the ${PIECES[kindOf(monster)].name} on ${name} for ${price} health?${outcome}`;
  const takesTreasure = hasTreasure(tile) && !isExposed(beside, tile);
  const onward = Array<Action>(monster.strikes - 1 + Number(takesTreasure)).fill(defined(approach.at(-1)));
  return { actions: [...approach, ...onward], question: { text, yes: "Fight", at } };
}

function nearestTreasure(view: View): Tile | undefined {
  const tiles = freePaths(view, pathRule(view)).places.map((at) => tileAt(view, at));
  return tiles.find((tile) => hasTreasure(tile) && isFree(view, tile));
}

export function isTimeToCollect(view: View): boolean {
  return !view.tiles.some(hasTreasure) || nearestTreasure(view) !== undefined;
}

/** To all the treasure that is free to take, nearest first, and on to the exit once nothing is left. */
export function collect(start: View): Plan {
  const actions: Action[] = [];
  let view = start;
  for (let tile = nearestTreasure(view); tile; tile = nearestTreasure(view)) {
    const leg = walk(view, tile.at).actions;
    actions.push(...leg);
    view = leg.reduce(afterAction, view);
  }
  const hasTaken = actions.length > 0;
  if (view.gold < view.caches) return hasTaken ? { actions } : { actions, remark: "No treasure is free to take yet." };
  if (hasTaken && gemsOn(view.tiles) > 0) return { actions };
  if (hasTaken && isDeep(view.settings) && !isAllFound(view)) {
    return { actions, remark: "Some monsters are still hidden. Find them all, or collect again to leave." };
  }

  const exit = defined(view.tiles.find(({ ground }) => ground === "exit"));
  if (exit.dark) return { actions, remark: "The exit is still in the dark." };
  const onward = walk(view, exit.at);
  return hasTaken && onward.question ? { actions } : { ...onward, actions: [...actions, ...onward.actions] };
}
