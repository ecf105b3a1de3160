import type { Budget } from "../../core/budget.ts";
import { type Direction, STRAIGHT } from "../../core/grid.ts";
import type { Level } from "../../core/mode.ts";
import type { State } from "../../core/state.ts";
import { step } from "../../core/step.ts";
import { isSolid, type Tile } from "../../core/tile.ts";
import { viewOf } from "../../core/view.ts";
import { PackedGame, type Position, packWithSecrets, reachesAllGold } from "../../modes/gold/packed.ts";
import { mayHideGuard } from "../../modes/gold/pieces.ts";
import { fastestWin, nextErrand, steadyWin } from "../../modes/gold/plans.ts";
import { type GoldView, strongestFirst } from "../../modes/gold/rules.ts";
import type { GoldSettings } from "../../modes/gold/settings.ts";
import type { Referee, Trait } from "./idea.ts";
import { fateOf, type Walker } from "./walkers.ts";

type Plan = (game: PackedGame, budget: Budget) => Position | undefined;

const crosses = (tile: Tile): boolean => !isSolid(tile);

const WALKERS: readonly Walker[] = [
  { ways: STRAIGHT, crosses },
  { ways: STRAIGHT },
  { ways: STRAIGHT, crosses, recharges: true },
  { ways: STRAIGHT, recharges: true },
];

/** One search may do this much work. */
const SEARCH_WORK = 60_000;

export const referee: Referee<GoldSettings> = { parOf, traitsOf };

function* traitsOf(level: Level<GoldSettings>, budget: Budget): Iterable<Trait> {
  const start = level.mode.start(level);
  for (const walker of WALKERS) yield { same: fateOf(walker, start, budget) };
  yield { near: parOf(level, budget) };
  for (const plan of [planWin, planErrand]) yield { same: plannerWins(plan, start, budget) };
}

function parOf(level: Level<GoldSettings>, budget: Budget): number {
  const start = level.mode.start(level);
  if (!reachesAllGold(viewOf(start))) return Infinity;
  return planWin(packWithSecrets(start), budget)?.turns ?? Infinity;
}

/** The fastest win or, where that is too much work, a steady one. */
function planWin(game: PackedGame, budget: Budget): Position | undefined {
  budget.spend(game.grid.places.length);
  const { win, ranShort } = budget.lend(SEARCH_WORK, (loan) => ({
    win: fastestWin(game, game.start, loan),
    ranShort: loan.isSpent,
  }));
  return !win && ranShort ? budget.lend(SEARCH_WORK, (loan) => steadyWin(game, loan)) : win;
}

/** The next cache, by a way that wastes no health and leaves a station within reach. */
function planErrand(game: PackedGame, budget: Budget): Position | undefined {
  const hasTime = game.turnsLeft === Infinity;
  const errand = hasTime && budget.lend(SEARCH_WORK, (loan) => nextErrand(game, game.start, true, loan));
  return errand || planWin(game, budget);
}

/** A planner sees only the view, and plans again whenever a monster appears. */
function plannerWins(plan: Plan, start: State<GoldSettings>, budget: Budget): boolean {
  let state = start;
  while (state.status === "playing") {
    const line = lineFor(plan, viewOf(state), budget);
    if (!line) return false;
    for (const way of line) {
      const outcome = step(state, way);
      state = outcome.state;
      if (outcome.events.some((event) => event.type === "reveal")) break;
    }
  }
  return state.status === "won";
}

/** A planner imagines, on each unopened cache, the worst guard that leaves it a plan. */
function lineFor(plan: Plan, view: GoldView, budget: Budget): Direction[] | undefined {
  for (const guard of [...strongestFirst(view.settings), null]) {
    const game = new PackedGame(view, (tile) => (mayHideGuard(tile) ? guard : tile.monster));
    const end = plan(game, budget);
    if (end) return game.line(end);
  }
  return undefined;
}
