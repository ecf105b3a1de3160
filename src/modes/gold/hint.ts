// Hints plan in a game where each unopened cache has an imagined guard. The guess depends on the tiles alone, so
// the rest of a plan is still the best plan after its first step, and following hints never goes in circles.

import { Budget } from "../../core/budget.ts";
import { defined } from "../../core/errors.ts";
import { type Hint, noHint } from "../../core/expert.ts";
import type { Place } from "../../core/grid.ts";
import type { Action } from "../../core/state.ts";
import { type Strength, tileAt } from "../../core/tile.ts";
import { targetOf } from "../dungeon/rules.ts";
import { inTime } from "../words.ts";
import { knowsRules } from "./audit.ts";
import { PackedGame, type Position, reachesAllGold } from "./packed.ts";
import { mayHideGuard } from "./pieces.ts";
import { canRecharge, fastestWin, nextErrand } from "./plans.ts";
import { type GoldView, pieces, strongestFirst } from "./rules.ts";

/** For each search. */
const WORK = 150_000;

function imagine(view: GoldView, guard: Strength | null): PackedGame {
  return new PackedGame(view, (tile) => (mayHideGuard(tile) ? guard : tile.monster));
}

function imagineWorst(view: GoldView): PackedGame {
  return imagine(view, strongestFirst(view.settings)[0] ?? null);
}

/** A careful errand, or else a whole win. With neither, and some of `budget` left, there is surely no win. */
function safePlan(game: PackedGame, budget: Budget): Position | undefined {
  // An errand wastes no health, but it may waste turns.
  const errand = game.turnsLeft === Infinity ? nextErrand(game, game.start, true, new Budget(WORK)) : undefined;
  return errand ?? fastestWin(game, game.start, budget);
}

export function hint(view: GoldView): Hint {
  if (!reachesAllGold(view) && knowsRules(view)) return noHint("The win is gone: walls shut some of the gold away.");
  for (const [rank, guard] of [...strongestFirst(view.settings), null].entries()) {
    const game = imagine(view, guard);
    const budget = new Budget(WORK);
    const plan = safePlan(game, budget);
    if (plan) return explain(view, game, plan, rank > 0);
    if (!guard && !budget.isSpent && knowsRules(view)) {
      return noHint(`The win is gone: even if no more monsters hide, some gold is out of reach${inTime(view)}.`);
    }
  }
  return lastResort(view);
}

/** With no whole win in sight, an errand is the best there is. */
function lastResort(view: GoldView): Hint {
  const [guarded, bare] = [imagineWorst(view), imagine(view, null)];
  const careful = guarded.turnsLeft < Infinity && nextErrand(guarded, guarded.start, true, new Budget(WORK));
  if (careful) return explain(view, guarded, careful, true);
  const careless = nextErrand(bare, bare.start, false, new Budget(WORK));
  return careless ? explain(view, bare, careless, true) : noHint("No way to more gold is in sight.");
}

/** Words a plan by the first thing that it does: recharge, strike or take gold. */
function explain(view: GoldView, game: PackedGame, plan: Position, isGamble: boolean): Hint {
  const { grid, start } = game;
  const line = game.line(plan);
  let position = start;
  let target = start.at;
  let recharges = false;
  for (const way of line) {
    const { health } = position;
    target = defined(grid.toward(position.at, way));
    position = defined(game.move(position, target));
    recharges = game.isStation(target) && health < view.maxHealth;
    if (recharges || position.left !== start.left) break;
  }
  const reason = recharges
    ? `You have ${view.health} health. Recharge at the station on ${grid.name(target)} before you go on.`
    : reasonToVisit(view, target);
  return {
    look: "Weigh your health against the gold that is left, and the way back to a station.",
    clues: [...game.stations, ...game.encounters.map((encounter) => encounter.at)],
    reason: isGamble ? `${reason} It is a gamble, but no sure way is in sight.` : reason,
    targets: [target],
    action: defined(line[0]),
    line: line.slice(0, position.turns),
  };
}

function reasonToVisit(view: GoldView, at: Place): string {
  const { monster, gold, ground, name } = tileAt(view, at);
  if (monster) {
    return `Fight the ${pieces(view.settings)[monster.kind]?.name} on ${name}: it ${gold ? "sits on gold" : "is in your way"}.`;
  }
  if (ground !== "floor") return `Take the gold on ${name}: its guard is gone.`;
  return `Go for the gold on ${name}. Come at it head-on, in case a monster hides there.`;
}

/**
 * Risky: it could lose at once, leaves too few turns for a sure win, cuts off the way to a station, or takes a hit from a
 * monster that the hero is not facing.
 */
export function isRisky(view: GoldView, action: Action): boolean {
  const game = imagineWorst(view);
  const { grid, start } = game;
  const to = targetOf(grid, view.hero, action);
  if (to === undefined || !game.isOpen(to)) return false;

  const plan = safePlan(game, new Budget(WORK));
  if (plan && game.line(plan)[0] === action) return false;
  const after = game.move(start, to);
  if (!after) return true;
  if (after.goldLeft === 0) return false;
  if (game.turnsLeft < Infinity && plan) return !fastestWin(game, after, new Budget(WORK));
  const isFacing = grid.sides(after.at).some((at) => tileAt(view, at).monster || tileAt(view, at).gold);
  if (after.hits > 0 && !isFacing) return true;
  return canRecharge(game, start, new Budget(WORK)) && !canRecharge(game, after, new Budget(WORK));
}
