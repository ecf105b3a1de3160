// A hint's move is the fair player's. Where that player is stuck, a hint goes on in ways that it never takes.

import type { Budget } from "../../../core/budget.ts";
import { changed, tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { hiddenCount, isAllFound, mayHide } from "../clues.ts";
import { isBeside, isKnown } from "../solver/ground.ts";
import { imagineLit, imagineOnly } from "../solver/imagine.ts";
import { advise, tacticsFor } from "../solver/player.ts";
import { search } from "../solver/search.ts";
import { countedCall, endgame, errand, losesSureWin, type Move, type Tactic } from "../solver/tactics.ts";
import { PROOF_WORK } from "../solver/work.ts";

export function adviseHint(view: View, budget: Budget): Move | undefined {
  const tactics = tacticsFor(view.settings);
  // A probe may lead over numbers, so a retreat that leads to nothing must not undo it.
  const leadsNowhere = (move: Move | undefined): boolean => {
    if (move?.type !== "retreat" || move.tile.monster) return !move;
    return leadsNowhere(advise({ ...view, hero: move.tile.at }, budget, tactics));
  };
  const move = advise(view, budget, tactics);
  // At depth 1 that player never counts, and so still fears the dark when no monster is left in it.
  const lit =
    hiddenCount(view) === 0 && !isAllFound(view) && view.tiles.some(mayHide) ? viewOf(imagineLit(view)) : undefined;
  const isMistake = lit && move && losesSureWin(lit, move, budget);
  if (!isMistake && !leadsNowhere(move)) return move;
  const byCounts = lit ? endgame(lit, budget) : budget.lend(PROOF_WORK, (loan) => countedCall(view, loan));
  return byCounts ?? advise(view, budget, [probe]) ?? move;
}

/** A probe kills a monster that covers a number beside the dark. It is no guess, but it bets the health. */
const probe: Tactic = (view, budget) => {
  const covers = view.tiles.filter((tile) => tile.monster && isBeside(view, tile, mayHide)).map(({ at }) => at);
  if (covers.length === 0) return undefined;
  // The search would keep back the health for the gold, and cannot see a station that the dark cuts off.
  const noGold = { ...view, tiles: view.tiles.map((tile) => changed(tile, { gold: false })) };
  const known = imagineOnly(noGold, (tile) => covers.includes(tile.at) || isKnown(view, tile));
  const [walk] = search(known, (state) => covers.some((at) => !tileAt(state, at).monster), budget, covers) ?? [];
  return errand("probe", walk);
};
