// What one tap or press does with the hero: a walk, a whole fight, or a round of all the free treasure.

import type { Plan, Question } from "../../core/controls.ts";
import { defined } from "../../core/errors.ts";
import { gridOf, type Place, STRAIGHT } from "../../core/grid.ts";
import { turnsLeft } from "../../core/level-rules.ts";
import type { Action } from "../../core/state.ts";
import { changed, isSolid, type Tile, type TileChange, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { targetOf } from "../dungeon/rules.ts";
import { freePaths, type PathRule, walkTo } from "../walk.ts";
import { hasTreasure, hiddenCount } from "./clues.ts";
import { beyondExit, cutOffBy, exitOf, goldWords } from "./last-gold.ts";
import { awakeDamage, damageOn } from "./prices.ts";
import { fightQuestion, refillQuestion, stepQuestion, strikeQuestion } from "./questions.ts";
import { gemsOn } from "./rules.ts";
import { isBeside, isExposed, isFree, isPrey, isStation, isWayOut } from "./solver/ground.ts";
import { createTurnCount } from "./solver/turns.ts";
import { fightToEnd, withStrikes } from "./solver/walks.ts";

/** The `dear` places may be crossed at the price of their numbers. */
function pathRule(view: View, dear: readonly Place[] = []): PathRule {
  const obstacleOn = (tile: Tile): string | undefined => {
    if (isWayOut(view, tile)) return "the exit";
    if (isFree(view, tile)) return cutOffBy(view, tile).length > 0 ? goldWords(view) : undefined;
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
  const change = (to: TileChange): Tile[] => view.tiles.with(tile.at, changed(tile, to));
  if (!tile.monster) {
    return { ...view, tiles: change({ gold: false, gem: false }), hero: tile.at, gold: view.gold + Number(tile.gold) };
  }
  const strikes = tile.monster.strikes - 1;
  return {
    ...view,
    tiles: change(strikes > 0 ? { monster: { ...tile.monster, strikes } } : { monster: null, number: 0 }),
  };
}

/** Gives the question that a key or a swipe toward a tile must have answered first. */
export function warning(view: View, at: Place): Question | undefined {
  const tile = tileAt(view, at);
  if (isSolid(tile)) return undefined;
  const harm = tile.monster ? strikeQuestion(view, tile) : (stepQuestion(view, tile, 0) ?? refillQuestion(view, tile));
  const way = gridOf(view).direction(view.hero, at);
  return harm ?? (way && lateQuestion(view, [way]));
}

/** Under a limit on turns, actions ask first if they plainly leave too few for a win that might still be had. */
function lateQuestion(view: View, actions: readonly Action[]): Question | undefined {
  const left = turnsLeft(view.settings, view.turns);
  if (left === Infinity) return undefined;
  const turnsNeeded = createTurnCount(view);
  const isFatal = turnsNeeded(view) <= left && actions.length + turnsNeeded(actions.reduce(foresee, view)) > left;
  return isFatal ? { text: "That leaves too few turns to win. Go all the same?", yes: "Go" } : undefined;
}

function askIfLate(view: View, plan: Plan): Plan {
  const question = plan.question ?? lateQuestion(view, plan.actions);
  return question ? { ...plan, question } : plan;
}

export const walk = (view: View, to: Place): Plan => askIfLate(view, planWalk(view, to));
export const collect = (view: View): Plan => askIfLate(view, planRound(view));

function planWalk(view: View, to: Place): Plan {
  const tile = tileAt(view, to);
  if (tile.dark) return { actions: [], remark: `The ${tile.ground} on ${tile.name} is still in the dark.` };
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
  if (!tile.monster || isPrey(tile)) {
    // Where gems have worths, the moment of the refill decides the haul, so even a tap on the station asks.
    const ofRefill = view.haul === null ? undefined : refillQuestion(beside, tile);
    return { ...plan, actions, question: stepQuestion(beside, tile, toll) ?? strikeQuestion(beside, tile) ?? ofRefill };
  }

  // A fight goes on to the end, and onto the monster's treasure if that is then free.
  const ontoTreasure =
    hasTreasure(tile) && !isExposed(beside, tile) && cutOffBy(beside, tile).length === 0 ? actions.slice(-1) : [];
  const question = fightQuestion(beside, tile, toll);
  return { actions: [...fightToEnd({ tile, actions }), ...ontoTreasure], question };
}

function freeTreasures(view: View): Tile[] {
  const tiles = freePaths(view, pathRule(view)).places.map((at) => tileAt(view, at));
  return tiles.filter((tile) => hasTreasure(tile) && isFree(view, tile));
}

function nearestTreasure(view: View): Tile | undefined {
  const harmless = freeTreasures(view).filter((tile) => cutOffBy(view, tile).length === 0);
  // Gold that lies beyond the exit is taken first, while the exit can still be crossed on the way back.
  return harmless.find((tile) => tile.gold && beyondExit(view, tile).length > 0) ?? harmless[0];
}

export function isTimeToCollect(view: View): boolean {
  return !view.tiles.some(hasTreasure) || nearestTreasure(view) !== undefined;
}

/** Walks to all the treasure that is free to take, nearest first, and on to the exit once nothing is left. */
function planRound(start: View): Plan {
  const actions: Action[] = [];
  let view = start;
  for (let tile = nearestTreasure(view); tile; tile = nearestTreasure(view)) {
    const leg = planWalk(view, tile.at).actions;
    actions.push(...leg);
    view = leg.reduce(foresee, view);
  }
  const hasTaken = actions.length > 0;
  if (view.gold < view.caches) {
    // Any gold that is still free was held back, and is now offered with its question.
    const [gold] = freeTreasures(view);
    if (hasTaken) return { actions };
    return gold ? planWalk(view, gold.at) : { actions, remark: "No treasure is free to take yet." };
  }
  if (hasTaken && gemsOn(view.tiles) > 0) return { actions };

  const onward = planWalk(view, exitOf(view).at);
  if (!hasTaken || !onward.question) return { ...onward, actions: [...actions, ...onward.actions] };
  return hiddenCount(view) > 0
    ? { actions, remark: "Some monsters are still hidden. Find them all, or collect again to leave." }
    : { actions };
}
