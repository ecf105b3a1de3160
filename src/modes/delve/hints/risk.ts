import { Budget } from "../../../core/budget.ts";
import { gridOf, STRAIGHT } from "../../../core/grid.ts";
import type { Action } from "../../../core/state.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { type Call, canCall, readCall } from "../calls.ts";
import { isProved } from "../guesses/doubt.ts";
import { isCutFromStation, isNeeded } from "../solver/fights.ts";
import { damageOn, highestPrice, isFoe, isStation, isUnderAttack, priceOn } from "../solver/ground.ts";
import { advise } from "../solver/player.ts";
import { finishingBlow, survey } from "../solver/walks.ts";
import { HINT_WORK, hintWork } from "../solver/work.ts";

export function isRisky(view: View, action: Action): boolean {
  if (view.status !== "playing") return false;
  const call = readCall(action);
  if (call) return isGuess(view, call);
  const way = STRAIGHT.find((each) => each === action);
  const at = way && gridOf(view).toward(view.hero, way);
  if (at === undefined || !isCostly(view, tileAt(view, at))) return false;
  // Some prices have to be paid, and then the fair player pays them too.
  return advise(view, new Budget(hintWork(view.settings)))?.actions[0] !== action;
}

function isGuess(view: View, { kind, tile }: Call): boolean {
  const grid = gridOf(view);
  const at = grid.named(tile);
  return at !== undefined && canCall(view, grid, at, kind) && !isProved(view, tileAt(view, at), kind);
}

/** Would walking into this tile lose health, or a refill, that is not plainly well spent? */
function isCostly(view: View, tile: Tile): boolean {
  const budget = new Budget(HINT_WORK);
  if (!tile.monster) {
    const isEarlyRefill = isStation(tile) && view.health > highestPrice(view.settings) && view.health < view.maxHealth;
    return damageOn(tile) > 0 || isEarlyRefill;
  }
  if (isUnderAttack(view)) return finishingBlow(view)?.tile !== tile;
  if (!isFoe(tile)) return false;
  return (
    view.health <= priceOn(tile) || !isNeeded(view, tile, budget) || isCutFromStation(view, survey(view, budget).tiles)
  );
}
