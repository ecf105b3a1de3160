import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
// Delve's unit of work is about what it takes to flood one tile; a plain scan costs a fraction of that.

/** A hint may spend this where the player fetches as it goes. The whole line of a dealt board fits in it. */
export const HINT_WORK = 120_000;

/** A hint may spend these on its plan for health, and on showing that no call is certain. */
export const RAID_WORK = 60_000;
export const PROOF_WORK = 60_000;

export function hintWork(settings: Partial<DelveSettings>): number {
  return rulesOf(settings).findsAllFirst ? 400_000 : HINT_WORK;
}

/** The search for a board on which one call is wrong may spend this. */
export const DOUBT_WORK = 1_000_000;

/** The fair player may spend this, and so may the search that knows the secrets. */
export const SOLVE_WORK = 5_000_000;
