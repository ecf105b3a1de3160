// Depth 2 and deeper.

import type { Roll } from "../../../core/dice.ts";
import type { Placement } from "../../../core/expert.ts";
import { gridOf } from "../../../core/grid.ts";
import { viewOf } from "../../../core/view.ts";
import { kindsLeft } from "../clues.ts";
import { kindsAt } from "../pieces.ts";
import type { DelveSettings } from "../settings.ts";
import { imagineTruth } from "../solver/imagine.ts";
import { hintWork } from "../solver/work.ts";
import { moveStray } from "./changes.ts";
import { deepDraft } from "./deep-draft.ts";
import { DEEP_DIFFICULTIES } from "./difficulty.ts";
import { findingTactics, hasGoodRaid, shortfallOf } from "./promises.ts";
import { improve, rowsOf, startOf, type Test, tryOut } from "./trials.ts";

const PATIENCE = 80;

export function tryDeepDraft(settings: DelveSettings, roll: Roll): Placement | undefined {
  const difficulty = DEEP_DIFFICULTIES[settings.difficulty];
  const grid = gridOf(difficulty);
  const draft = deepDraft(settings, roll);
  const listed = draft.gems.length > 0 ? { lists: { gems: draft.gems.map((at) => grid.name(at)) } } : {};
  const test: Test = {
    settings,
    grid,
    ...listed,
    tactics: findingTactics(difficulty.mostClues),
    work: hintWork(settings),
    shortfallOf: (line, bar) => shortfallOf(line, settings, bar),
  };
  // Repairs bring in no kind of monster and never change what the treasure costs, so a draft must start with both right.
  const start = startOf(test, draft.layout);
  const hasEveryKind = kindsLeft(viewOf(start)).length === kindsAt(settings).length;
  if (!hasEveryKind || !hasGoodRaid(imagineTruth(start), settings)) return undefined;

  const { layout, shortfall } = improve(test, tryOut(test, draft.layout), (trial) => moveStray(trial, roll), PATIENCE);
  // The promise rests on no short cut: the board is played once more, from its start.
  if (shortfall > 0 || tryOut(test, layout).shortfall > 0) return undefined;
  return { rows: rowsOf(grid, layout), ...listed };
}
