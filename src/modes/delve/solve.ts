import { Budget } from "../../core/budget.ts";
import type { Solution } from "../../core/expert.ts";
import { isDirection } from "../../core/grid.ts";
import { NO_WIN, UNDECIDED, winBy } from "../../core/solution.ts";
import type { Action, State } from "../../core/state.ts";
import { step } from "../../core/step.ts";
import { tileAt } from "../../core/tile.ts";
import { viewOf } from "../../core/view.ts";
import { hiddenAt } from "../dungeon/rules.ts";
import { canCall, spellCall } from "./calls.ts";
import { explain } from "./hints/hint.ts";
import { kindOf } from "./pieces.ts";
import { cutsOff, isTooLate } from "./solver/fights.ts";
import { imagineTruth } from "./solver/imagine.ts";
import { assess } from "./solver/report.ts";
import { isWon, search } from "./solver/search.ts";
import { SOLVE_WORK } from "./solver/work.ts";

export function solve(state: State): Solution {
  const report = assess(state);
  if (!report.isWon) {
    const solution = solveWithSecrets(state);
    // Out of work, the fair player has shown nothing either way.
    return report.isUndecided && solution.winnable !== false ? solution : { ...solution, fair: false };
  }

  const actions: Action[] = [];
  const reasons: Record<number, string> = {};
  for (const { before, move } of report.moves) {
    reasons[actions.length] = explain(viewOf(before), move).reason;
    actions.push(...move.actions);
  }
  // Nothing here counts turns, so only the empty line is known to be shortest.
  return { ...winBy(state, actions, actions.length === 0), reasons, fair: true };
}

/** Whoever knows the secrets calls each monster before coming beside it, so all that hide may as well be asleep. */
function solveWithSecrets(start: State): Solution {
  const budget = new Budget(SOLVE_WORK);
  if (cutsOff(viewOf(start), [], budget) || isTooLate(viewOf(start))) return NO_WIN;
  const walks = search(imagineTruth(start), isWon, budget);
  if (!walks) return budget.isSpent ? UNDECIDED : NO_WIN;

  const { grid } = start.board;
  const actions: Action[] = [];
  const reasons: Record<number, string> = {};
  let state = start;
  const play = (action: Action): void => {
    actions.push(action);
    state = step(state, action).state;
  };
  for (const way of walks.flatMap((walk) => walk.actions).filter(isDirection)) {
    for (const at of grid.neighbours(grid.toward(state.hero, way) ?? state.hero)) {
      const monster = hiddenAt(state, at);
      if (!monster || !canCall(state, grid, at)) continue;
      const { name } = tileAt(state, at);
      reasons[actions.length] = `This line knows what hides on ${name}. A player might have to guess.`;
      play(spellCall({ kind: kindOf(monster), tile: name }));
    }
    play(way);
  }
  return { ...winBy(start, actions, false), reasons };
}
