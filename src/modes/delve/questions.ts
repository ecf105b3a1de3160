// What the player is asked before a press costs health, the station or a star. It is all judged from the view.

import type { Question } from "../../core/controls.ts";
import { defined } from "../../core/errors.ts";
import { counted, listed } from "../../core/text.ts";
import { namesOf, type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { hiddenCount } from "./clues.ts";
import { cutOffBy, goldWords } from "./last-gold.ts";
import { monsterName } from "./pieces.ts";
import { awakeDamage, damageOn, priceOf } from "./prices.ts";
import { gemsOn } from "./rules.ts";
import { isFree, isStation, isWayOut } from "./solver/ground.ts";

const ifFatal = (view: View, damage: number): string => (damage >= view.health ? " That would kill you." : "");

/** The `toll` is what the way up to the tile costs. */
export function stepQuestion(view: View, tile: Tile, toll: number): Question | undefined {
  const { name, at } = tile;
  const damage = toll + damageOn(tile);
  const left = isWayOut(view, tile) ? leftBehind(view) : [];
  const cutOff = cutOffBy(view, tile);
  const questions = [
    damage > 0 && `Step onto ${name} and take ${damage} damage?${ifFatal(view, damage)}`,
    cutOff.length > 0 && `Take ${goldWords(view)}? The exit would then end the game on your way to ${namesOf(cutOff)}.`,
    left.length > 0 && `Leave ${listed(left, "and")} behind?`,
  ].filter(Boolean);
  return questions.length > 0 ? { text: questions.join(" "), yes: left.length > 0 ? "Leave" : "Step", at } : undefined;
}

/** Names what the third star may still need. */
function leftBehind(view: View): string[] {
  const free = view.haul === null ? [] : view.tiles.filter((tile) => tile.gem && isFree(view, tile));
  const counts = { gem: gemsOn(view.tiles) - free.length, "hidden monster": hiddenCount(view) };
  return [
    ...free.map(({ name }) => `the unguarded gem on ${name}`),
    ...Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])),
  ];
}

export function refillQuestion(view: View, tile: Tile): Question | undefined {
  const gain = view.maxHealth - view.health;
  if (!isStation(tile) || gain === 0) return undefined;
  return { text: `Spend the station on ${tile.name}? It restores ${gain} health.`, yes: "Refill", at: tile.at };
}

/** The hero strikes from where the view has them. */
function fightPrice(view: View, tile: Tile): number {
  return priceOf(defined(tile.monster), damageOn(tileAt(view, view.hero)) - awakeDamage(tile));
}

export function fightQuestion(view: View, tile: Tile, toll: number): Question {
  const price = toll + fightPrice(view, tile);
  const outcome = ifFatal(view, price) || ` You would have ${view.health - price} left.`;
  // The table of monsters gives a sleeper's price, so a higher one needs its reason.
  const why = awakeDamage(tile) > 0 && toll > 0 ? " It is awake, so it costs more." : "";
  return {
    text: `Fight ${monsterName(tile)} for ${price} health?${outcome}${why}`,
    yes: price >= view.health ? "Fight and die" : "Fight",
    at: tile.at,
  };
}

/** One strike asks if it begins a fight that has a price, or goes on with one that would kill. */
export function strikeQuestion(view: View, tile: Tile): Question | undefined {
  if (!tile.monster) return undefined;
  const unasked = tile.monster.wounded ? view.health - 1 : 0;
  return fightPrice(view, tile) > unasked ? fightQuestion(view, tile, 0) : undefined;
}
