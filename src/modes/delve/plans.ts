// What one tap or press does with the hero: a walk, a whole fight, or a round of all the free treasure.

import type { Plan, Question } from "../../core/controls.ts";
import { defined } from "../../core/errors.ts";
import { gridOf, type Place, STRAIGHT } from "../../core/grid.ts";
import type { Action } from "../../core/state.ts";
import { counted } from "../../core/text.ts";
import { changed, type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { targetOf } from "../dungeon/rules.ts";
import { freePaths, type PathRule, walkTo } from "../walk.ts";
import { hasTreasure, isAllFound } from "./clues.ts";
import { monsterName } from "./pieces.ts";
import { awakeDamage, damageOn, priceOf } from "./prices.ts";
import { gemsOn } from "./rules.ts";
import { rulesOf } from "./ruleset.ts";
import { isBeside, isExposed, isFree, isPrey, isStation, isWayOut } from "./solver/ground.ts";
import { fightToEnd, withStrikes } from "./solver/walks.ts";

const ifFatal = (view: View, damage: number): string => (damage >= view.health ? " That would kill you." : "");

/** The `dear` places may be crossed at the price of their numbers. */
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

/** Gives the view after one action of a walk, as far as the player can foresee it. */
function foresee(view: View, action: Action): View {
  const tile = tileAt(view, defined(targetOf(gridOf(view), view.hero, action)));
  const tiles = view.tiles.with(
    tile.at,
    changed(tile, tile.monster ? { monster: null, number: 0 } : { gold: false, gem: false }),
  );
  return tile.monster ? { ...view, tiles } : { ...view, tiles, hero: tile.at, gold: view.gold + Number(tile.gold) };
}

/** The `toll` is what the way up to the tile costs. */
export function warning(view: View, at: Place, toll = 0): Question | undefined {
  const tile = tileAt(view, at);
  const damage = toll + damageOn(tile);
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
  const plan = walkTo(view, pathRule(view, awakeDamage(tile) > 0 ? gridOf(view).sides(to) : []), to, false);
  if (plan.actions.length === 0) return plan;
  const actions = withStrikes(view, plan.actions, to);

  let beside = view;
  let toll = 0;
  for (const [index, action] of actions.slice(0, -1).entries()) {
    beside = foresee(beside, action);
    const underfoot = tileAt(beside, beside.hero);
    // The last gold may lie on the way, and then the exit ends the game wherever the walk was meant to end.
    if (isWayOut(beside, underfoot)) return { actions: actions.slice(0, index), remark: "You stop short of the exit." };
    toll += damageOn(underfoot);
  }
  if (!tile.monster || isPrey(tile)) return { ...plan, actions, question: warning(beside, to, toll) };

  // A fight goes on to the end, and onto the monster's treasure if that is then free.
  const ontoTreasure = hasTreasure(tile) && !isExposed(beside, tile) ? actions.slice(-1) : [];
  const question = fightQuestion(beside, tile, toll);
  return { actions: [...fightToEnd({ tile, actions }), ...ontoTreasure], question };
}

/** The hero will strike from where the view has them, after paying the `toll` to get there. */
function fightQuestion(view: View, tile: Tile, toll: number): Question {
  const price = toll + priceOf(defined(tile.monster), damageOn(tileAt(view, view.hero)) - awakeDamage(tile));
  const outcome = ifFatal(view, price) || ` You would have ${view.health - price} left.`;
  return { text: `Fight ${monsterName(tile)} for ${price} health?${outcome}`, yes: "Fight", at: tile.at };
}

function nearestTreasure(view: View): Tile | undefined {
  const tiles = freePaths(view, pathRule(view)).places.map((at) => tileAt(view, at));
  return tiles.find((tile) => hasTreasure(tile) && isFree(view, tile));
}

export function isTimeToCollect(view: View): boolean {
  return !view.tiles.some(hasTreasure) || nearestTreasure(view) !== undefined;
}

/** Walks to all the treasure that is free to take, nearest first, and on to the exit once nothing is left. */
export function collect(start: View): Plan {
  const actions: Action[] = [];
  let view = start;
  for (let tile = nearestTreasure(view); tile; tile = nearestTreasure(view)) {
    const leg = walk(view, tile.at).actions;
    actions.push(...leg);
    view = leg.reduce(foresee, view);
  }
  const hasTaken = actions.length > 0;
  if (view.gold < view.caches) return hasTaken ? { actions } : { actions, remark: "No treasure is free to take yet." };
  if (hasTaken && gemsOn(view.tiles) > 0) return { actions };
  if (hasTaken && rulesOf(view.settings).findsAllFirst && !isAllFound(view)) {
    return { actions, remark: "Some monsters are still hidden. Find them all, or collect again to leave." };
  }

  const exit = defined(view.tiles.find(({ ground }) => ground === "exit"));
  if (exit.dark) return { actions, remark: "The exit is still in the dark." };
  const onward = walk(view, exit.at);
  return hasTaken && onward.question ? { actions } : { ...onward, actions: [...actions, ...onward.actions] };
}
