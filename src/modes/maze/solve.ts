import { defined } from "../../core/errors.ts";
import type { Solution } from "../../core/expert.ts";
import { COMPASS, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import { NO_WIN, UNDECIDED, winBy } from "../../core/solution.ts";
import { replay } from "../../core/step.ts";
import { tileAt } from "../../core/tile.ts";
import { rollChance } from "./roll-chance.ts";
import type { MazeState } from "./rules.ts";

/** The shortest way out that starts no fight. A fight already begun is settled first, with the right guess. */
export function solve(state: MazeState): Solution {
  if (state.status === "won") return { ...winBy(state, [], true), rollChance: 1 };
  const guess = state.own ? [String(state.own.secret)] : [];
  const free = replay(state, guess);
  if (free.status === "lost") return { ...NO_WIN, rollChance: 0 };

  const { grid, truth } = state.board;
  const exit = defined(truth.find((tile) => tile.ground === "exit")).at;
  const isLair = (at: Place): boolean => Boolean(tileAt(free, at).dark ? truth[at]?.monster : tileAt(free, at).monster);
  const route = reach(grid, free.hero, (at) => !isLair(at), COMPASS).route(exit);
  return {
    ...(route ? winBy(state, [...guess, ...route], true) : UNDECIDED),
    rollChance: rollChance(state, exit, grid.places.filter(isLair)),
  };
}
