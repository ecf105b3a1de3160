// Draws drafts, and repairs each in turn, until one keeps every promise.

import { type Roll, rollFor } from "../../../core/dice.ts";
import { SettingsError } from "../../../core/errors.ts";
import type { Placement } from "../../../core/expert.ts";
import { gridOf } from "../../../core/grid.ts";
import { hasTurnLimit } from "../../../core/level-rules.ts";
import type { Lists } from "../../../core/lists.ts";
import type { State } from "../../../core/state.ts";
import { step } from "../../../core/step.ts";
import { viewOf } from "../../../core/view.ts";
import { suspectsIn } from "../clues.ts";
import { hint } from "../hints/hint.ts";
import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
import { actionsOf } from "../solver/raid.ts";
import { assess, gemsDueIn } from "../solver/report.ts";
import { hintWork } from "../solver/work.ts";
import { moveStray } from "./changes.ts";
import { difficultyOf } from "./difficulty.ts";
import { drawDraft } from "./draft.ts";
import { keepHabits } from "./habits.ts";
import type { Layout } from "./layout.ts";
import { dealersTactics, findGoodRaid, promisesOf, shortfallOf } from "./promises.ts";
import { checkCanDeal } from "./refusals.ts";
import { repair, rowsOf, startOf, type Test } from "./trials.ts";
import { findTurningPoints } from "./turning-points.ts";

/** A seed needs far fewer drafts. This is to rule out an endless loop. */
const MOST_DRAFTS = 5000;
/** After this many repairs with no gain, a new draft is the better bet. */
const PATIENCE = 80;

export function deal(settings: DelveSettings, seed: string): Placement {
  checkCanDeal(settings);
  const [board] = fairBoards(settings, rollFor(`delve ${settings.depth ?? 1}`, seed));
  if (board) return board;
  throw new SettingsError(
    ["seed", "max-turns"],
    `No fair board came of this seed. Try another${hasTurnLimit(settings) ? ", or raise max-turns" : ""}.`,
  );
}

/** A caller that will ask more of the gems can give a draft's gems other worths, or turn it away by giving none. */
export type Appraiser = (draft: State) => Lists | undefined;

/** Yields boards that keep every promise. */
export function* fairBoards(settings: DelveSettings, roll: Roll, appraise?: Appraiser): Generator<Placement> {
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const board = tryDraft(settings, roll, appraise);
    if (board) yield board;
  }
}

/** A board keeps its promises with no limit of turns, so that no weaker player fails merely by the clock. */
function tryDraft(asked: DelveSettings, roll: Roll, appraise?: Appraiser): Placement | undefined {
  const { "max-turns": limit = Infinity, ...settings } = asked;
  const grid = gridOf(difficultyOf(settings));
  const draft = drawDraft(settings, roll);
  if (!draft) return undefined;
  const frame = { settings, grid, lists: draft.lists };
  const drawn = keepHabits(frame, draft.layout, roll);
  const isSound = (layout: Layout): boolean => isWorthRepair(startOf(frame, layout), settings, limit);
  if (!drawn || !isSound(drawn)) return undefined;
  const lists = appraise ? appraise(startOf(frame, drawn)) : draft.lists;
  if (!lists) return undefined;

  const promises = promisesOf(settings);
  const test: Test = {
    ...frame,
    lists,
    tactics: dealersTactics(settings),
    work: hintWork(settings),
    shortfallOf: (line, bar) => shortfallOf(promises, line, bar),
  };
  const first = findTurningPoints(test, drawn, roll, isSound);
  const layout = first && repair(test, first, (trial) => keepHabits(test, moveStray(trial, roll), roll), PATIENCE);
  if (!layout) return undefined;
  const start = startOf({ ...test, settings: asked }, layout);
  // The whole player is more wary than the dealer's tactics: of the clock, and of a fight for a gem.
  const mayPart = limit < Infinity || gemsDueIn(start) > 0;
  if (mayPart && !assess(start).isComplete) return undefined;
  if (limit < Infinity && !isCompletedByHints(start)) return undefined;
  return { rows: rowsOf(grid, layout), lists };
}

/** Repairs bring in no kind of monster, and change neither where the treasure lies nor what it costs. */
function isWorthRepair(draft: State, settings: DelveSettings, limit: number): boolean {
  const hasEveryKind = suspectsIn(viewOf(draft)).kinds.length === rulesOf(settings).monsters.length;
  const raid = hasEveryKind ? findGoodRaid(draft, settings) : undefined;
  return raid !== undefined && actionsOf(raid).length <= limit;
}

/** Hints plan afresh at every step, so with few turns to spare they may leave a gem that the solver's line takes. */
function isCompletedByHints(start: State): boolean {
  let state = start;
  while (state.status === "playing") {
    const { action } = hint(viewOf(state));
    if (!action) return false;
    state = step(state, action).state;
  }
  return assess(state).isComplete;
}
