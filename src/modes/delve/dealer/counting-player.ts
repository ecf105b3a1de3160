// The player who makes every call that the whole board proves, counts included. What a board needs, it needs even for them.

import { Budget } from "../../../core/budget.ts";
import type { State } from "../../../core/state.ts";
import { replay } from "../../../core/step.ts";
import { tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { hiddenCount } from "../clues.ts";
import { findDoubt, isNothingProved, provedCalls } from "../guesses/doubt.ts";
import type { Habit } from "../habits/habits.ts";
import { rulesOf } from "../ruleset.ts";
import { isNeeded } from "../solver/fights.ts";
import { isFree, isRefill } from "../solver/ground.ts";
import { advise, calls, type Line, type Played, playFairly } from "../solver/player.ts";
import { chore, countedCall, errand, finish, type Move, sleepersForLight, type Tactic } from "../solver/tactics.ts";
import { fightToEnd, type Survey, survey } from "../solver/walks.ts";
import { DOUBT_WORK, STUCK_WORK } from "../solver/work.ts";

/** A habit that only settles where the last few monsters are is a mere tie-break. */
const FEWEST_LEFT = 3;

/** Whatever health the hero has, this much is in reach. */
const surveyPastStation = (view: View, budget: Budget): Survey =>
  survey(view, budget, (tile) => isFree(view, tile) || isRefill(tile));

/** The game would say that nothing can be proved, and just one sleeper, which no win avoids, would bring light. */
export function isForced(view: View, { type, tile }: Move): boolean {
  if (type !== "uncover") return false;
  const budget = new Budget(STUCK_WORK);
  const isOnly = sleepersForLight(view, surveyPastStation(view, budget), budget).length === 1;
  return isOnly && isNeeded(view, tile, budget) && isNothingProved(view, budget);
}

/** A fight for light is forced, and its number settles a tile that was open. */
export function isFightForLight({ before, move }: Played, { end }: Line): boolean {
  const view = viewOf(before);
  if (!isForced(view, move)) return false;
  const after = viewOf(replay({ ...before, board: end.board }, fightToEnd(move)));
  const budget = new Budget(DOUBT_WORK);
  const lit = view.tiles.filter((tile) => tile.dark && !tileAt(after, tile.at).dark);
  return lit.some((tile) => findDoubt(view, tile, "empty", budget)) || opensCall(view, after, budget);
}

/** Is a call proved `after` that was in doubt `before`? To make a known tile callable is not enough. */
function opensCall(before: View, after: View, budget: Budget): boolean {
  for (const { tile, kind } of provedCalls(after, budget)) if (findDoubt(before, tile, kind, budget)) return true;
  return false;
}

const anyNeededFight: Tactic = (view, budget) => {
  const around = surveyPastStation(view, budget);
  const foe = sleepersForLight(view, around, budget).find(
    (tile) => tile.worth === null || isNeeded(view, tile, budget),
  );
  return errand("uncover", foe && around.walkTo(foe));
};

export function firstUseOf(habit: Habit, { moves }: Line): Played | undefined {
  return moves.find(({ move }) => move.type === "call" && move.habits?.includes(habit));
}

/** Is this player stuck without the habit, even after every needed fight, at a call that the habit proves and that opens others? */
export function needsHabit(line: Line, habit: Habit): boolean {
  const parting = firstUseOf(habit, line)?.before;
  if (!parting) return false;
  const { end } = line;
  const { settings } = end.board;
  const { habits, findsAllFirst } = rulesOf(settings);
  const others = { ...settings, habits: habits.flatMap((each) => (each === habit ? [] : each.name)).join(" ") };
  const unaware =
    (tactic: Tactic): Tactic =>
    (view, budget) =>
      tactic({ ...view, settings: others }, budget);
  const easy = [finish, ...calls(0, 1), anyNeededFight, ...calls(2, 2), ...(findsAllFirst ? [] : [chore])].map(unaware);

  const budget = new Budget(DOUBT_WORK);
  let state: State = { ...parting, health: Infinity, board: { ...end.board, maxHealth: Infinity } };
  for (;;) {
    state = playFairly(state, budget, easy).end;
    const view = viewOf(state);
    const call = hiddenCount(view) >= FEWEST_LEFT && advise(view, budget, calls(1, 3));
    const after = call && replay(state, call.actions);
    if (!after || !advise(viewOf(after), budget, calls(0, 2).map(unaware))) return false;
    // The whole board is weighed last, since that costs far more than all the rest.
    const counted = unaware(countedCall)(view, budget);
    if (!counted) return opensCall({ ...view, settings: others }, viewOf(after), budget);
    state = replay(state, counted.actions);
  }
}
