// A tactic looks at a view and gives a move, if it applies.

import type { Budget } from "../../../core/budget.ts";
import type { Action, State } from "../../../core/state.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { spellCall } from "../calls.ts";
import { awakeDamage } from "../clues.ts";
import { type Deduction, deduce, type Filter } from "./deduce.ts";
import { cutsOff, isCutFromStation, isNeeded } from "./fights.ts";
import { highestPrice, isBeside, isFoe, isKnown, isPrey, isPrize, isRefill, isUnderAttack, priceOn } from "./ground.ts";
import { imagineKnown, imagineOnly } from "./imagine.ts";
import type { Raid } from "./raid.ts";
import { isWon, search } from "./search.ts";
import { finishingBlow, nearest, survey, type Walk } from "./walks.ts";

export type Errand = "finish" | "uncover" | "chore" | "fight" | "refill" | "cross" | "endgame" | "clear" | "retreat";

/** One call, or one walk, and why it is made. */
export type Move = { readonly tile: Tile; readonly actions: readonly Action[] } & (
  | ({ readonly type: "call" } & Deduction)
  | { readonly type: "raid"; readonly plan: Raid }
  | { readonly type: Errand }
);

export type Tactic = (view: View, budget: Budget) => Move | undefined;

export const errand = (type: Errand, walk: Walk | undefined): Move | undefined =>
  walk && { type, tile: walk.tile, actions: walk.actions };

export function call(clueCount: number, filter: Filter): Tactic {
  return (view, budget) => {
    const deduction = deduce(view, clueCount, budget, filter);
    if (!deduction) return undefined;
    const { tile, kind, clues } = deduction;
    return { type: "call", tile, kind, clues, actions: [spellCall({ kind, tile: tile.name })] };
  };
}

export const finish: Tactic = (view) => errand("finish", finishingBlow(view));

/** Gold, the exit, and prey that sits on gold or would uncover a number beside the dark. */
export const chore: Tactic = (view, budget) => {
  const isChore = (tile: Tile): boolean =>
    isPrize(view, tile) || (isPrey(tile) && (tile.gold || isBeside(view, tile, (next) => next.dark)));
  if (isUnderAttack(view) || !view.tiles.some(isChore)) return undefined;
  return errand("chore", nearest(view, budget, isChore));
};

/** A fight that must come, at a time when it cannot cost the hero the station. */
export const fight: Tactic = (view, budget) => {
  if (isUnderAttack(view)) return undefined;
  const { tiles, walkTo } = survey(view, budget);
  if (isCutFromStation(view, tiles)) return undefined;
  const sleepers = tiles.filter(isFoe);
  const foe = sleepers.find((tile) => tile.gold) ?? sleepers.find((tile) => isNeeded(view, tile, budget));
  if (!foe) return undefined;
  if (view.health > priceOn(foe)) return errand("fight", walkTo(foe));
  return errand("refill", nearest(view, budget, isRefill));
};

/** The first walk of a whole win over known ground. */
export const endgame: Tactic = (view, budget) => {
  const known = imagineKnown(view);
  return errand("endgame", known && search(known, isWon, budget)?.[0]);
};

/** After a mistake: the cheapest way to kill an awake monster that cannot be avoided, or else to get off a number. */
const recover: Tactic = (view, budget) => {
  const foes = view.tiles.filter((tile) => awakeDamage(tile) > 0 && isNeeded(view, tile, budget));
  const towards = (isGoal: (state: State) => boolean): Walk | undefined => {
    const known = imagineOnly(view, (tile) => foes.includes(tile) || (isKnown(view, tile) && !isFoe(tile)));
    return search(known, isGoal, budget)?.[0];
  };
  const attack = foes.length > 0 && towards((state) => foes.some(({ at }) => !tileAt(state, at).monster));
  if (attack) return errand("clear", attack);
  const wayOff = isUnderAttack(view) ? towards((state) => !isUnderAttack(state)) : undefined;
  return errand("retreat", wayOff);
};

/** With the station out of reach, a needed fight is no bet only if it is the one that opens new ground. */
const breakOut: Tactic = (view, budget) => {
  if (isUnderAttack(view) || view.health <= highestPrice(view.settings)) return undefined;
  const { tiles, walkTo } = survey(view, budget);
  const reached = new Set(tiles);
  const isNew = (tile: Tile): boolean => tile.dark || (!isSolid(tile) && !reached.has(tile));
  const [only, another] = tiles.filter(
    (tile) => isFoe(tile) && isBeside(view, tile, isNew) && isNeeded(view, tile, budget),
  );
  return only && !another ? errand("fight", walkTo(only)) : undefined;
};

/** With nothing else to do, the station is spent if health is too low for a fight, or if it blocks the way. */
const spendStation: Tactic = (view, budget) => {
  const walk = view.health < view.maxHealth && !isUnderAttack(view) ? nearest(view, budget, isRefill) : undefined;
  if (view.health <= highestPrice(view.settings)) return errand("refill", walk);
  return walk && cutsOff(view, [walk.tile.at], budget) ? errand("cross", walk) : undefined;
};

/** For hand-made boards and for mistakes. They come late, so they never divert a dealt board's line. */
export const LAST_RESORTS: readonly Tactic[] = [recover, breakOut, spendStation];
