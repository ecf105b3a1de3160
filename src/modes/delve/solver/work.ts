// Delve's unit of work is about what it takes to flood one tile; a plain scan costs a fraction of that.

import { type Depth, isDeep } from "../settings.ts";

/** What one hint may spend at depth 1. The whole line of a dealt board fits in it, so no hint along that line runs short. */
export const HINT_WORK = 120_000;

/** What a deeper hint may spend on its plan for health, and on showing that no call is certain. */
export const RAID_WORK = 60_000;
export const PROOF_WORK = 60_000;

export function hintWork(settings: Depth): number {
  return isDeep(settings) ? 400_000 : HINT_WORK;
}

/** For the search for a board on which one call is wrong. */
export const DOUBT_WORK = 1_000_000;

/** For the fair player, and as much again for the search that knows the secrets. */
export const SOLVE_WORK = 5_000_000;
