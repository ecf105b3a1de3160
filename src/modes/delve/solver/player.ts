// The fair player: a list of tactics, of which it uses the first that applies. It sees views and nothing else.

import type { Budget } from "../../../core/budget.ts";
import { turnsLeft } from "../../../core/level-rules.ts";
import type { View } from "../../../core/view.ts";
import { type Clue, cluesOf } from "../clues.ts";
import { type Depth, isDeep } from "../settings.ts";
import { type Filter, isNothingCertain, MOST_CLUES } from "./deduce.ts";
import { lightFight, raid, raidNearestFirst } from "./deep-tactics.ts";
import { hasGems } from "./ground.ts";
import { call, chore, endgame, fight, finish, LAST_RESORTS, type Move, type Tactic } from "./tactics.ts";
import { PROOF_WORK } from "./work.ts";

/** What the player must do without. If a level then beats it, the level needs that idea. */
export interface Limits {
  /** Clues in one deduction. */
  readonly mostClues?: number;
  readonly noEmptyCalls?: boolean;
  /** It ignores a number that can be made in more than one way. */
  readonly noTwoWayNumbers?: boolean;
  /** It ignores their numbers. */
  readonly noGargoyles?: boolean;
  /** It makes no plan for health. */
  readonly nearestFirst?: boolean;
}

/** No dealt board combines more clues. */
const MOST_DEALT_CLUES = 3;

export function reads({ noGargoyles, noTwoWayNumbers }: Limits, clue: Clue): boolean {
  return !(noGargoyles && clue.tile.facing) && !(noTwoWayNumbers && clue.ways > 1);
}

/** The calls from `fewest` to `most` clues, as far as the limits allow. */
export function calls(fewest: number, most: number, limits: Limits = {}): Tactic[] {
  const { mostClues = MOST_CLUES, noEmptyCalls } = limits;
  const filter: Filter = {
    readsClue: (clue) => reads(limits, clue),
    wantsCall: (_, kind) => !(noEmptyCalls && kind === "empty"),
  };
  return Array.from({ length: Math.min(most, mostClues) - fewest + 1 }, (_, index) => call(fewest + index, filter));
}

/** All that a dealt board of depth 1 may ask for. Harder calls come last, so each marks a point where nothing easier would do. */
export function plainTactics(limits: Limits): Tactic[] {
  return [finish, ...calls(1, 1, limits), chore, fight, endgame, ...calls(2, MOST_DEALT_CLUES, limits)];
}

/** Those with which a deeper board's monsters are found. */
export function findingTacticsFor(limits: Limits): Tactic[] {
  const longCall = firstLongCall(limits);
  // Where gems leave no health to spare, any call is better than a fight.
  const longCallForGems: Tactic = (view, budget) => (hasGems(view) ? longCall(view, budget) : undefined);
  const longCallOtherwise: Tactic = (view, budget) => (hasGems(view) ? undefined : longCall(view, budget));
  return [finish, ...calls(0, MOST_DEALT_CLUES, limits), longCallForGems, lightFight, longCallOtherwise];
}

export function tacticsFor(settings: Depth, limits: Limits = {}): Tactic[] {
  if (!isDeep(settings)) return [...plainTactics(limits), ...LAST_RESORTS, firstLongCall(limits)];
  const raiding = limits.nearestFirst ? [raidNearestFirst] : [raid, chore, endgame, fight, ...LAST_RESORTS];
  return [...findingTacticsFor(limits), ...raiding];
}

/** There are very many large groups of clues, and often one look at all the clues shows that none would help. */
function firstLongCall(limits: Limits): Tactic {
  const tactics = calls(MOST_DEALT_CLUES + 1, MOST_CLUES, limits);
  return (view, budget) => {
    const clues = cluesOf(view).filter((clue) => reads(limits, clue));
    const isHopeless = tactics.length === 0 || budget.lend(PROOF_WORK, (loan) => isNothingCertain(clues, loan));
    return isHopeless ? undefined : advise(view, budget, tactics);
  };
}

export function advise(
  view: View,
  budget: Budget,
  tactics: readonly Tactic[] = tacticsFor(view.settings),
): Move | undefined {
  for (const tactic of tactics) {
    const move = tactic(view, budget);
    // A tactic that ran short may have missed something, and then a later one would be the wrong choice.
    if (budget.isSpent) break;
    if (move && isInTime(view, move)) return move;
  }
  return undefined;
}

/** The last turn that a level allows must end on the exit. */
function isInTime(view: View, { type, actions, tile }: Move): boolean {
  const spare = turnsLeft(view.settings, view.turns) - actions.length;
  return type === "call" || spare > 0 || (spare === 0 && tile.ground === "exit");
}
