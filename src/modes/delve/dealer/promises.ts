// What a dealt board of depth 2 or deeper promises, as the distance of the fair player's line from it.

import { Budget } from "../../../core/budget.ts";
import type { State } from "../../../core/state.ts";
import { viewOf } from "../../../core/view.ts";
import { cluesOf } from "../clues.ts";
import { isInPlay, kindsAt, PIECES } from "../pieces.ts";
import type { DelveSettings } from "../settings.ts";
import { type Deduction, isNothingCertain } from "../solver/deduce.ts";
import { lightFight } from "../solver/deep-tactics.ts";
import { isGoal } from "../solver/ground.ts";
import { imagineTruth } from "../solver/imagine.ts";
import { type Line, playFairly } from "../solver/line.ts";
import { nearestJobs } from "../solver/nearest-first.ts";
import { calls, findingTacticsFor, type Limits, reads } from "../solver/player.ts";
import { raidFor } from "../solver/raid.ts";
import { callsOf, hardnessOf, unfoundIn } from "../solver/report.ts";
import { findRoute } from "../solver/routes.ts";
import { finish, type Tactic } from "../solver/tactics.ts";
import { hintWork, PROOF_WORK, RAID_WORK } from "../solver/work.ts";
import { DEEP_DIFFICULTIES, idleQuarters } from "./difficulty.ts";
import { over } from "./trials.ts";

/** What each shortfall counts for. These only steer the repairs: none is ever let through. */
const WEIGHT = {
  unfound: 1,
  plainCall: 2,
  hardCall: 3,
  longCall: 4,
  twoWayCall: 3,
  ways: 3,
  idleQuarter: 2,
  gargoyle: 3,
  needless: 12,
};
const TWO_WAY_CALLS = 2;
/** A dealt board may use only this part of what a hint can spend, so that no hint on it runs short. */
const MARGIN = 1 / 5;

/** A fight before all is found must be forced: no call is certain, by any number of clues. */
const forcedFight: Tactic = (view, budget) => {
  const move = lightFight(view, budget);
  return move && budget.lend(PROOF_WORK * MARGIN, (loan) => isNothingCertain(cluesOf(view), loan)) ? move : undefined;
};

/** Where these find every monster, the whole fair player does just the same. */
export function findingTactics(mostClues: number): Tactic[] {
  return [finish, ...calls(0, mostClues), forcedFight];
}

/** The dearer tests come last, and are left out once the shortfall is above the `bar`. */
export function shortfallOf(line: Line, settings: DelveSettings, bar: number): number {
  const ofReasoning = reasoningShortfall(line, settings) + gargoyleShortfall(line, settings);
  // The last tests count for 1, so that a line which is ready for them beats any that is not.
  const shortfall = ofReasoning > 0 ? ofReasoning + 1 : 0;
  if (shortfall > bar) return shortfall;
  const hasGargoyles = isInPlay(PIECES.gargoyle, settings);
  if (hasGargoyles && !isStuckWith({ noGargoyles: true }, line, shortfall === 0)) return shortfall + WEIGHT.needless;
  if (shortfall > 0) return shortfall;
  const isTooEasy = settings.difficulty !== "easy" && !isStuckWith({ mostClues: 1 }, line, true);
  return isTooEasy || !hasGoodRaid(imagineTruth(line.end), settings) ? 1 : 0;
}

function reasoningShortfall(line: Line, settings: DelveSettings): number {
  const { hardCalls, longCalls, plainShare, mostWays } = DEEP_DIFFICULTIES[settings.difficulty];
  const unfound = unfoundIn(line.end).length;
  const hardness = hardnessOf(line);
  const ofAnyBoard =
    WEIGHT.unfound * unfound + WEIGHT.plainCall * over(hardness.plainCalls, plainShare * hardness.calls);
  if (hardCalls[1] === 0) return ofAnyBoard;
  const clueCounts = callsOf(line).map(({ clues }) => clues.length);
  // With just two kinds, hardly a number can be made in two ways.
  const twoWayCalls = kindsAt(settings).length > 2 ? TWO_WAY_CALLS : 0;
  return (
    ofAnyBoard +
    WEIGHT.hardCall * (over(hardCalls[0], hardness.hardCalls) + over(hardness.hardCalls, hardCalls[1])) +
    WEIGHT.longCall * over(longCalls, hardness.longCalls) +
    WEIGHT.twoWayCall * over(twoWayCalls, hardness.twoWayCalls) +
    WEIGHT.ways * over(hardness.mostWays, mostWays) +
    WEIGHT.idleQuarter * idleQuarters(clueCounts, hardness.calls + unfound)
  );
}

/** Every gargoyle should start with something to count, and some call should use one. */
function gargoyleShortfall(line: Line, settings: DelveSettings): number {
  if (!isInPlay(PIECES.gargoyle, settings)) return 0;
  const { tiles } = line.moves[0]?.before ?? line.end;
  const idle = tiles.filter((tile) => tile.facing && tile.number === 0).length;
  return WEIGHT.gargoyle * (idle + over(1, hardnessOf(line).gargoyleCalls));
}

/**
 * Does a player with these limits leave some gold or the exit in the dark? It follows the line for as long as it can.
 * Unless the answer must be `exact`, it is spared the deductions from many clues.
 */
function isStuckWith(limits: Limits, { moves, end }: Line, exact: boolean): boolean {
  const isBeyond = ({ clues }: Deduction): boolean =>
    clues.length > (limits.mostClues ?? Infinity) || !clues.every((clue) => reads(limits, clue));
  const parting = moves.find(({ move }) => move.type === "call" && isBeyond(move))?.before ?? end;
  const budget = new Budget(hintWork(end.board.settings));
  const last = playFairly(parting, budget, findingTacticsFor(exact ? limits : { mostClues: 2, ...limits })).end;
  if (budget.isSpent || !last.tiles.some((tile) => isGoal(tile) && tile.dark)) return false;
  if (!exact || limits.mostClues) return true;
  const clues = cluesOf(viewOf(last)).filter((clue) => reads(limits, clue));
  return isNothingCertain(clues, new Budget(PROOF_WORK));
}

/** In a position with no secrets: can all the treasure be had and, where gems are meant to be a puzzle, only by a plan? */
export function hasGoodRaid(known: State, { difficulty }: DelveSettings): boolean {
  const gems = known.tiles.filter((tile) => tile.gem);
  if (gems.length > 0 && difficulty !== "easy") {
    const budget = new Budget(RAID_WORK);
    const route = findRoute(
      known,
      (view) => nearestJobs(view, budget),
      () => true,
      budget,
    );
    if (route || budget.isSpent) return false;
  }
  return raidFor(known, gems, new Budget(RAID_WORK * MARGIN)) !== undefined;
}
