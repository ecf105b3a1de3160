// The tactics of depth 2 and deeper, where the player finds every monster first and then goes for the treasure.

import { defined } from "../../../core/errors.ts";
import type { Tile } from "../../../core/tile.ts";
import { viewOf } from "../../../core/view.ts";
import { isAllFound } from "../clues.ts";
import { isCutFromStation, isNeeded } from "./fights.ts";
import { hasGems, isBeside, isFoe, isRefill, isUnderAttack, priceOn } from "./ground.ts";
import { imagineKnown } from "./imagine.ts";
import { nearestJobs } from "./nearest-first.ts";
import { planRaid } from "./raid.ts";
import { errand, type Tactic } from "./tactics.ts";
import { nearest, survey } from "./walks.ts";
import { RAID_WORK } from "./work.ts";

/** A fight that must come anyway, had early for the number under the sleeper. Where health is scarce it must be the only one. */
export const lightFight: Tactic = (view, budget) => {
  if (isAllFound(view) || isUnderAttack(view)) return undefined;
  const { tiles, walkTo } = survey(view, budget);
  const bordersDark = (tile: Tile): boolean => isBeside(view, tile, (next) => next.dark);
  const [foe, another] = tiles.filter(
    (tile) => isFoe(tile) && bordersDark(tile) && (tile.gem || isNeeded(view, tile, budget)),
  );
  const isScarce = hasGems(view) || isCutFromStation(view, tiles);
  if (!foe || (another && isScarce)) return undefined;
  if (view.health > priceOn(foe)) return errand("uncover", walkTo(foe));
  return view.health < view.maxHealth ? errand("refill", nearest(view, budget, isRefill)) : undefined;
};

export const raid: Tactic = (view, budget) => {
  const plan = budget.lend(RAID_WORK, (loan) => planRaid(view, loan));
  return plan?.[0] && { type: "raid", tile: plan[0].tile, actions: plan[0].actions, plan };
};

/** The same in one move, for a line that nobody will read. */
export const wholeRaid: Tactic = (view, budget) => {
  const move = raid(view, budget);
  if (move?.type !== "raid") return undefined;
  return { ...move, tile: defined(move.plan.at(-1)).tile, actions: move.plan.flatMap((walk) => walk.actions) };
};

export const raidNearestFirst: Tactic = (view, budget) => {
  const known = imagineKnown(view);
  return errand("fight", known && nearestJobs(viewOf(known), budget)[0]);
};
