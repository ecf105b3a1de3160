import type { Roll } from "../../core/dice.ts";
import type { GameEvent } from "../../core/events.ts";
import type { Place } from "../../core/grid.ts";
import type { Range } from "../../core/settings.ts";
import type { Fight } from "../../core/state.ts";
import type { MazeSettings } from "./settings.ts";

export type Fighter = readonly [health: number, damage: number];
type Tell = (event: GameEvent) => void;

/** Draws the monster's strength and the secret number. */
export function beginFight(at: Place, settings: MazeSettings, roll: Roll, tell: Tell): Fight {
  const draw = ([least, most]: Range): number => least + roll(most - least + 1);
  const health = draw(settings["monster-health"]);
  const damage = draw(settings["monster-damage"]);
  tell({ type: "fight", at, health, damage });
  return { at, health, damage, secret: draw([1, settings["guess-range"]]) };
}

export function isGuess(answer: number, settings: MazeSettings): boolean {
  return Number.isInteger(answer) && answer >= 1 && answer <= settings["guess-range"];
}

/** Trades blows until one side falls, and gives the player's health after it. A right guess attacks first. */
export function finishFight(fight: Fight, guess: number, [health, damage]: Fighter, tell: Tell): number {
  const left = { hero: health, monster: fight.health };
  tell({ type: "guess", guess, secret: fight.secret });
  for (let heroAttacks = guess === fight.secret; left.hero > 0 && left.monster > 0; heroAttacks = !heroAttacks) {
    const [by, on, blow] = heroAttacks
      ? (["hero", "monster", damage] as const)
      : (["monster", "hero", fight.damage] as const);
    left[on] = Math.max(0, left[on] - blow);
    tell({ type: "blow", by, damage: blow, left: left[on] });
  }
  if (left.hero > 0) tell({ type: "defeat", at: fight.at, kind: "maze" });
  return left.hero;
}
