// Deals the floors of an expedition. Each has a seed of its own, so later ones can be dealt during play.

import { pick, type Roll, rollFor } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import type { Level } from "../../../core/mode.ts";
import { withDefaults } from "../../../core/settings.ts";
import { viewOf } from "../../../core/view.ts";
import { isAllFound } from "../clues.ts";
import { type Appraiser, fairBoards } from "../dealer/deal.ts";
import { delve } from "../mode.ts";
import { rulesOf } from "../ruleset.ts";
import { type DelveSettings, REST, STAIRS } from "../settings.ts";
import { explored } from "./prospects.ts";
import { appraise, FIRST_PUZZLE } from "./worths.ts";

/** Each floor's stairs lead to some of these habits, and never to the same. The dragon comes with depth 6. */
const STOREYS = [
  { title: "The Threshold", depth: 5, habits: ["loners", "pairs", "rivals"] },
  { title: "The Mossy Cellars", depth: 5, habits: ["loners", "pairs", "rivals"] },
  { title: "The Drowned Halls", depth: 6, habits: ["court", "loners", "pairs", "rivals"] },
  { title: "The Amethyst Crypt", depth: 6, habits: ["court", "loners", "pairs", "rivals"] },
  { title: "The Ember Throne", depth: 6, habits: ["loners court", "court", "pairs", "rivals"] },
];

/** Deals one of the boards that a floor's stairs lead to. Floors count from 1, and stairs from 0. */
export function dealFloor(seed: string, floor: number, stair: number): Level {
  const { title, depth, habits: choices } = defined(STOREYS[floor - 1]);
  const habits = drawHabits(rollFor(`stairs ${floor}`, seed), choices, stair);
  const settings = withDefaults<DelveSettings>(delve.settings, { depth, habits, floor });
  // What can be won with the least health that a hero can arrive with can be won with any.
  const least = floor === 1 ? rulesOf(settings).health : REST.initial + 1;
  const weakest = { ...settings, "start-health": least };
  const roll = rollFor(`floor ${floor} ${stair}`, seed);
  // A draft whose gems can make no puzzle is turned away before it is repaired.
  const appraiseDraft: Appraiser = (draft) => appraise(draft, roll, [0]);
  for (const board of fairBoards(weakest, roll, floor >= FIRST_PUZZLE ? appraiseDraft : undefined)) {
    const found = explored({ mode: delve, settings, seed, ...board }, least);
    // The whole player may fight sooner than the dealer's, so it has the last word.
    const lists = isAllFound(viewOf(found)) && appraise(found, roll);
    if (lists) return { mode: delve, settings, seed, rows: board.rows, lists, texts: { title } };
  }
  throw new Error(`No fair floor ${floor} came of the seed ${seed}.`);
}

export function dealExpedition(seed: string): Level[] {
  return STAIRS.flatMap((length, index) => Array.from({ length }, (_, stair) => dealFloor(seed, index + 1, stair)));
}

/** Each stair's habits are drawn from those that the stairs before it have left. */
function drawHabits(roll: Roll, choices: readonly string[], stair: number): string {
  const drawn = pick(roll, choices);
  const left = choices.filter((choice) => choice !== drawn);
  return stair === 0 ? drawn : drawHabits(roll, left, stair - 1);
}
