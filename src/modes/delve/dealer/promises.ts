// What a dealt board of depth 2 or deeper promises, as the distance of the fair player's line from it.

import { Budget } from "../../../core/budget.ts";
import type { State } from "../../../core/state.ts";
import { cluesOf } from "../clues.ts";
import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
import { isNothingCertain } from "../solver/deduce.ts";
import { imagineTruth } from "../solver/imagine.ts";
import { calls, type Line } from "../solver/player.ts";
import { raidFor } from "../solver/raid.ts";
import { callsOf, hardnessOf, unfoundIn } from "../solver/report.ts";
import { finish, lightFight, type Tactic } from "../solver/tactics.ts";
import { PROOF_WORK, RAID_WORK } from "../solver/work.ts";
import { DEEP_DIFFICULTIES, idleQuarters } from "./difficulty.ts";
import { excess } from "./trials.ts";
import { beatsNearestFirst, guesserChance, needsGargoyles, needsHardCalls } from "./weaker-players.ts";

/** The weights of the shortfalls only steer the repairs: none is ever let through. */
const WEIGHT = {
  stuck: 30,
  unfound: 3,
  plainCall: 3,
  hardCall: 3,
  longCall: 4,
  twoWayCall: 3,
  ways: 3,
  idleQuarter: 2,
  gargoyle: 3,
  guesser: 8,
  needlessGargoyles: 12,
  badRaid: 12,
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

/** The later tests take a game each, so only a line that may yet come in under the `bar` is put to them. */
export function shortfallOf(line: Line, settings: DelveSettings, bar: number): number {
  let shortfall = reasoningShortfall(line, settings) + gargoyleShortfall(line, settings);
  if (unfoundIn(line.end).length > 0) return shortfall + WEIGHT.stuck;

  const { luck, mostClues } = DEEP_DIFFICULTIES[settings.difficulty];
  const weigh = (weight: number, fault: () => number | boolean): void => {
    shortfall += shortfall < bar ? weight * Number(fault()) : Infinity;
  };
  weigh(WEIGHT.guesser, () => excess(guesserChance(line, luck), luck));
  if (rulesOf(settings).pieces.gargoyle) weigh(WEIGHT.needlessGargoyles, () => !needsGargoyles(line));
  weigh(WEIGHT.badRaid, () => !hasGoodRaid(imagineTruth(line.end), settings));
  if (mostClues > 1) weigh(WEIGHT.hardCall, () => !needsHardCalls(line));
  return shortfall;
}

function reasoningShortfall(line: Line, settings: DelveSettings): number {
  const { hardCalls, longCalls, plainShare, mostWays } = DEEP_DIFFICULTIES[settings.difficulty];
  const unfound = unfoundIn(line.end).length;
  const hardness = hardnessOf(line);
  const ofAnyBoard =
    WEIGHT.unfound * unfound + WEIGHT.plainCall * excess(hardness.plainCalls, plainShare * hardness.calls);
  if (hardCalls[1] === 0) return ofAnyBoard;
  const clueCounts = callsOf(line).map(({ clues }) => clues.length);
  // With just two kinds, hardly a number can be made in two ways.
  const twoWayCalls = rulesOf(settings).monsters.length > 2 ? TWO_WAY_CALLS : 0;
  return (
    ofAnyBoard +
    WEIGHT.hardCall * (excess(hardCalls[0], hardness.hardCalls) + excess(hardness.hardCalls, hardCalls[1])) +
    WEIGHT.longCall * excess(longCalls, hardness.longCalls) +
    WEIGHT.twoWayCall * excess(twoWayCalls, hardness.twoWayCalls) +
    WEIGHT.ways * excess(hardness.mostWays, mostWays) +
    WEIGHT.idleQuarter * idleQuarters(clueCounts, hardness.calls + unfound)
  );
}

/** Every gargoyle should start with something to count, and some call should use one. */
function gargoyleShortfall(line: Line, settings: DelveSettings): number {
  if (!rulesOf(settings).pieces.gargoyle) return 0;
  const { tiles } = line.moves[0]?.before ?? line.end;
  const idle = tiles.filter((tile) => tile.facing && tile.number === 0).length;
  return WEIGHT.gargoyle * (idle + excess(1, hardnessOf(line).gargoyleCalls));
}

/** In a position with no secrets: can all the treasure be had and, where gems are meant to be a puzzle, only by a plan? */
export function hasGoodRaid(known: State, { difficulty }: DelveSettings): boolean {
  const gems = known.tiles.filter((tile) => tile.gem);
  if (gems.length > 0 && difficulty !== "easy" && !beatsNearestFirst(known)) return false;
  return raidFor(known, gems, new Budget(RAID_WORK * MARGIN)) !== undefined;
}
