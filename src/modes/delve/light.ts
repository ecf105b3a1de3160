import type { Place } from "../../core/grid.ts";
import type { State, Turn } from "../../core/state.ts";
import { tileAt } from "../../core/tile.ts";
import { hiddenAt, livingAt } from "../dungeon/rules.ts";
import { countedBy, numbersCounting } from "./clues.ts";

function numberAt(state: State, at: Place): number {
  let sum = 0;
  for (const next of countedBy(state, state.board.grid, at)) {
    const monster = livingAt(state, next);
    if (monster && !monster.asleep) sum += monster.damage;
  }
  return sum;
}

/**
 * Brings the light up to date after something was found, woken or killed at these places. Those with no monster get
 * a number, the numbers that count them are made current, and any that counts nothing hidden lights all that it counts.
 */
export function spreadLight(turn: Turn, changes: readonly Place[]): void {
  if (changes.length === 0) return;
  const { state } = turn;
  const { grid } = state.board;
  const lit: Place[] = [];
  const queue: Place[] = [];
  const recount = (at: Place): void => {
    const tile = tileAt(state, at);
    const number = numberAt(state, at);
    if (tile.dark || tile.number !== number) turn.change(at, { dark: false, number });
    queue.push(at);
  };
  const light = (at: Place): void => {
    recount(at);
    lit.push(at);
  };

  for (const at of changes) numbersCounting(state, grid, at).forEach(recount);
  for (const at of changes) {
    if (tileAt(state, at).facing) recount(at);
    else if (!livingAt(state, at)) light(at);
  }
  for (const at of queue) {
    const counted = countedBy(state, grid, at);
    if (counted.some((next) => hiddenAt(state, next))) continue;
    for (const next of counted) if (tileAt(state, next).dark) light(next);
  }
  if (lit.length > 0) turn.tell({ type: "light", places: lit });
}
