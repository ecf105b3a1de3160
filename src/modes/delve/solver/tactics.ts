// A tactic looks at a view and gives a move, if it applies.

import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { hasTurnLimit, turnsLeft } from "../../../core/level-rules.ts";
import type { Action, State } from "../../../core/state.ts";
import { replay } from "../../../core/step.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { spellCall } from "../calls.ts";
import { isAllFound } from "../clues.ts";
import { provedCalls } from "../guesses/doubt.ts";
import { awakeDamage, highestPrice, priceOn } from "../prices.ts";
import type { Content } from "../sums.ts";
import { type Deduction, deduce, type Filter } from "./deduce.ts";
import { cutsOff, isCutFromStation, isNeeded } from "./fights.ts";
import { hasGemsLeft, isBeside, isFoe, isKnown, isPrey, isPrize, isRefill, isUnderAttack } from "./ground.ts";
import { deduceByHabits } from "./habit-calls.ts";
import { planRaid } from "./haul.ts";
import { imagineBest, imagineKnown, imagineOnly } from "./imagine.ts";
import { nearestJobs } from "./nearest-first.ts";
import { findWin } from "./race.ts";
import { actionsOf, type Raid } from "./raid.ts";
import { isWon, search } from "./search.ts";
import { fightToEnd, finishingBlow, nearest, type Survey, survey, type Walk } from "./walks.ts";
import { RAID_WORK, WIN_WORK } from "./work.ts";

export type Errand =
  "finish" | "uncover" | "chore" | "fight" | "refill" | "cross" | "endgame" | "clear" | "retreat" | "probe";

/** A move is one call or one walk, with the reason for it. */
export type Move = { readonly tile: Tile; readonly actions: readonly Action[] } & (
  | ({ readonly type: "call" } & Deduction)
  | { readonly type: "count"; readonly kind: Content }
  | { readonly type: "raid"; readonly plan: Raid }
  | { readonly type: Errand }
);

export type Tactic = (view: View, budget: Budget) => Move | undefined;

export const errand = (type: Errand, walk: Walk | undefined): Move | undefined =>
  walk && { type, tile: walk.tile, actions: walk.actions };

const bordersDark = (view: View, tile: Tile): boolean => isBeside(view, tile, (next) => next.dark);

function callOf(deduction: Deduction | undefined): Move | undefined {
  return (
    deduction && {
      type: "call",
      ...deduction,
      actions: [spellCall({ kind: deduction.kind, tile: deduction.tile.name })],
    }
  );
}

export function call(clueCount: number, filter: Filter): Tactic {
  return (view, budget) => callOf(deduce(view, clueCount, budget, filter));
}

export function habitCall(leadCount: number, mostCases: number, filter: Filter): Tactic {
  return (view, budget) => callOf(deduceByHabits(view, leadCount, mostCases, budget, filter));
}

/** This call is proved by the whole board at once: all the numbers, the counts of hidden monsters and the habits. */
export const countedCall: Tactic = (view, budget) => {
  const [proved] = provedCalls(view, budget);
  return proved && { type: "count", ...proved, actions: [spellCall({ kind: proved.kind, tile: proved.tile.name })] };
};

export const finish: Tactic = (view) => errand("finish", finishingBlow(view));

/** The chores are gold, the exit, and prey that sits on gold or would uncover a number beside the dark. */
export const chore: Tactic = (view, budget) => {
  const isChore = (tile: Tile): boolean =>
    isPrize(view, tile) || (isPrey(tile) && (tile.gold || bordersDark(view, tile)));
  if (isUnderAttack(view) || !view.tiles.some(isChore)) return undefined;
  return errand("chore", nearest(view, budget, isChore));
};

/** A fight that must come is had at a time when it cannot cost the hero the station. */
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

/** Lists the sleepers in reach that cover a number beside the dark, and that would be fought anyway. */
export function sleepersForLight(view: View, { tiles }: Survey, budget: Budget): Tile[] {
  const covers = tiles.filter((tile) => isFoe(tile) && bordersDark(view, tile));
  const needed = covers.filter((tile) => isNeeded(view, tile, budget));
  // Where gems have worths, not every one is meant to be taken.
  return view.haul !== null && needed.length > 0 ? needed : covers.filter((tile) => tile.gem || needed.includes(tile));
}

/** Such a fight is had early, for the number under the sleeper. Where health is scarce it must be the only one. */
export const lightFight: Tactic = (view, budget) => {
  if (isAllFound(view) || isUnderAttack(view)) return undefined;
  const around = survey(view, budget);
  const { tiles, walkTo } = around;
  const [foe, another] = sleepersForLight(view, around, budget);
  const isScarce = hasGemsLeft(view) || isCutFromStation(view, tiles);
  if (!foe || (another && isScarce)) return undefined;
  if (view.health > priceOn(foe)) return errand("uncover", walkTo(foe));
  return view.health < view.maxHealth ? errand("refill", nearest(view, budget, isRefill)) : undefined;
};

export const raid: Tactic = (view, budget) => {
  const plan = budget.lend(RAID_WORK, (loan) => planRaid(view, loan));
  return plan?.[0] && { type: "raid", tile: plan[0].tile, actions: plan[0].actions, plan };
};

/** A line that nobody will read makes the whole raid in one move. */
export const wholeRaid: Tactic = (view, budget) => {
  const move = raid(view, budget);
  if (move?.type !== "raid") return undefined;
  return { ...move, tile: defined(move.plan.at(-1)).tile, actions: actionsOf(move.plan) };
};

export const raidNearestFirst: Tactic = (view, budget) => {
  const known = imagineKnown(view);
  return errand("fight", known && nearestJobs(viewOf(known), budget)[0]);
};

/** The endgame is a whole win over known ground. */
export const endgame: Tactic = (view, budget) => {
  const known = imagineKnown(view);
  const walks = known && (hasTurnLimit(view.settings) ? findSureWin(known, budget) : search(known, isWon, budget));
  return errand("endgame", walks?.[0]);
};

function findSureWin(known: State, budget: Budget): Walk[] | undefined {
  if (cutsOff(viewOf(known), [], budget)) return undefined;
  return budget.lend(Math.min(WIN_WORK, budget.left / 3), (loan) =>
    findWin(known, turnsLeft(known.board.settings, known.turns), loan),
  );
}

/** Holds a tactic back where its move would throw away a win. */
export function keepingWin(tactic: Tactic): Tactic {
  return (view, budget) => {
    const move = tactic(view, budget);
    const isHarmless = move?.type === "call" || (move?.type === "finish" && !hasTurnLimit(view.settings));
    if (!move || isHarmless) return move;
    return losesSureWin(view, move, budget) || losesEveryWin(view, move, budget) ? undefined : move;
  };
}

export function losesSureWin(view: View, move: Move, budget: Budget): boolean {
  const known = imagineKnown(view);
  return Boolean(known && !findSureWin(imagineAfter(view, move), budget) && findSureWin(known, budget));
}

/** Would this fight for light leave too little health, whatever the dark holds? */
function losesEveryWin(view: View, move: Move, budget: Budget): boolean {
  if (move.type !== "uncover") return false;
  const after = replay(imagineBest(view), fightToEnd(move));
  return budget.lend(RAID_WORK, (loan) => !search(after, isWon, loan) && !loan.isSpent);
}

/** Imagines a move made, with any fight fought to its end, that brings no light. */
function imagineAfter(view: View, move: Move): State {
  const before = imagineOnly(view, (tile) => tile === move.tile || isKnown(view, tile));
  const after = viewOf(replay(before, fightToEnd(move)));
  return imagineOnly(after, ({ at }) => isKnown(view, tileAt(view, at)));
}

/** After a mistake, the hero kills an awake monster that cannot be avoided, or else gets off a number. */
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
  if (isUnderAttack(view) || view.health <= highestPrice(view)) return undefined;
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
  if (view.health <= highestPrice(view)) return errand("refill", walk);
  return walk && cutsOff(view, [walk.tile.at], budget) ? errand("cross", walk) : undefined;
};

/** These serve hand-made boards and mistakes. They come late, so they never divert a dealt board's line. */
export const LAST_RESORTS: readonly Tactic[] = [recover, breakOut, spendStation];
