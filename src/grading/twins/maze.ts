// The maze's reference players fight with no dice, so that a twin's idea does not hang on its seed.

import type { Budget } from "../../core/budget.ts";
import { COMPASS, STRAIGHT } from "../../core/grid.ts";
import { turnsLeft } from "../../core/level-rules.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Level } from "../../core/mode.ts";
import { reach } from "../../core/paths.ts";
import type { State } from "../../core/state.ts";
import { replay } from "../../core/step.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import { viewOf } from "../../core/view.ts";
import { hint } from "../../modes/maze/hint.ts";
import type { MazeSettings } from "../../modes/maze/settings.ts";
import type { Referee, Trait } from "./idea.ts";
import { fateOf, type Walker } from "./walkers.ts";

const crosses = (tile: Tile): boolean => !tile.monster;

const WALKERS: readonly Walker[] = [
  { ways: COMPASS },
  { ways: STRAIGHT },
  { ways: COMPASS, crosses },
  { ways: STRAIGHT, crosses },
];

/** Under these rules every fight costs exactly one health. */
const SURE_FIGHTS = { "guess-range": 1, damage: 1, "monster-health": [2, 2], "monster-damage": [1, 1] } as const;

export const referee: Referee<MazeSettings> = { parOf, traitsOf };

function* traitsOf(level: Level<MazeSettings>, budget: Budget): Iterable<Trait> {
  const startWith = (changes: Partial<MazeSettings>): State<MazeSettings> =>
    level.mode.start({ ...level, settings: { ...level.settings, ...SURE_FIGHTS, ...changes } });
  const seesExit = level.mode.start(level).tiles.some((tile) => tile.ground === "exit");
  yield { same: seesExit };

  const best = followHints(startWith({ health: LIMITS.stat, fog: false }), budget);
  const fights = LIMITS.stat - best.health;
  yield { same: fights };
  yield { near: best.status === "won" ? best.turns : Infinity };

  // From here on, a player wins only if it fights no more often than it must.
  const health = fights + 1;
  for (const walker of WALKERS) yield { same: fateOf(walker, startWith({ health, fog: false }), budget) };
  yield { same: followHints(startWith({ health }), budget).status };
}

function parOf(level: Level<MazeSettings>, budget: Budget): number {
  const { hero, board } = level.mode.start(level);
  budget.spend(board.truth.length);
  const walk = reach(board.grid, hero, (at) => crosses(tileAt({ tiles: board.truth }, at)), COMPASS);
  const steps = Math.min(...board.truth.filter((tile) => tile.ground === "exit").map(({ at }) => walk.steps(at)));
  return steps <= turnsLeft(level.settings, 0) ? steps : Infinity;
}

/** The planner takes the way with the fewest fights, and explores a fog. */
function followHints(start: State<MazeSettings>, budget: Budget): State {
  let state = start;
  while (state.status === "playing" && budget.spend(state.tiles.length)) {
    const { line } = hint(viewOf(state));
    if (line.length === 0) break;
    // In a fog, any step may show a monster on the rest of the line.
    state = replay(state, start.board.settings.fog ? line.slice(0, 1) : line);
  }
  return state;
}
