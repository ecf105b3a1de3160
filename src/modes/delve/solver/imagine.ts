// Positions with no secrets, made up from a view so that the real rules can play them out.

import { spawn } from "../../../core/pieces.ts";
import { type State, Turn } from "../../../core/state.ts";
import { changed, isSolid, type Monster, type Tile } from "../../../core/tile.ts";
import { stateOf, type View, viewOf } from "../../../core/view.ts";
import { hiddenAt } from "../../dungeon/rules.ts";
import { type Clue, isAllFound, suspectsIn } from "../clues.ts";
import { spreadLight } from "../light.ts";
import type { Breed } from "../pieces.ts";
import { priceOf } from "../prices.ts";
import { flees, RULES } from "../rules.ts";
import { rulesOf } from "../ruleset.ts";
import { isGoal, isKnown } from "./ground.ts";

export function withoutTurnLimit(state: State): State {
  const { "max-turns": _, ...settings } = state.board.settings;
  return { ...state, board: { ...state.board, settings } };
}

/**
 * Imagines that the dark holds just these monsters, all rightly called. There is no limit on turns: a search for health
 * takes no care of them, so only without one does its failure prove anything.
 */
function imagineSleepers(view: View, sleeperOn: (tile: Tile) => Monster | null): State {
  const rules = rulesOf(view.settings);
  const imagined = imagine(view, (tile) => {
    const monster = tile.dark && sleeperOn(tile);
    if (!monster || flees(rules, monster)) return tile;
    return changed(tile, { monster: { ...monster, asleep: true }, dark: false });
  });
  return withoutTurnLimit(imagined);
}

/** Imagines the position as it really is, with every monster rightly called. */
export function imagineTruth(state: State): State {
  return imagineSleepers(viewOf(state), ({ at }) => hiddenAt(state, at));
}

/** Imagines that the dark holds nothing. */
export function imagineLit(view: View): State {
  return imagine(view, (tile) => tile);
}

/** Imagines walls on all unknown ground, unless they would cover gold or the exit. */
export function imagineKnown(view: View): State | undefined {
  if (isAllFound(view)) return imagineLit(view);
  if (view.tiles.some((tile) => isGoal(tile) && !isKnown(view, tile))) return undefined;
  return imagineOnly(view, (tile) => isKnown(view, tile));
}

/** Imagines the best that the dark could hold, as far as these clues allow. What cannot be won there cannot be won at all. */
export function imagineBest(view: View, clues: readonly Clue[] = []): State {
  const cheapestFirst = suspectsIn(view).breeds.toSorted((a, b) => priceOf(a) - priceOf(b));
  const leavesSum = ({ hidden, treasures, dark, suspects }: Clue, { damage }: Breed): boolean =>
    suspects.mixes(hidden - damage, treasures - 1, dark.length - 1).length > 0;
  const fits = (tile: Tile, breed: Breed): boolean =>
    clues.every((clue) => !clue.dark.includes(tile) || leavesSum(clue, breed));
  return imagineSleepers(view, (tile) => {
    const cheapest = tile.gold && cheapestFirst.find((breed) => fits(tile, breed));
    return cheapest ? spawn(cheapest.kind, cheapest) : null;
  });
}

/** Imagines the dearest monsters that are still hidden on the gold in the dark, and none elsewhere. */
export function imagineDearest(view: View): State {
  const hidden = suspectsIn(view).breeds.flatMap((breed) => Array<Breed>(view.hidden?.[breed.kind] ?? 0).fill(breed));
  hidden.sort((a, b) => priceOf(a) - priceOf(b));
  return imagineSleepers(view, (tile) => {
    const dearest = tile.gold && hidden.pop();
    return dearest ? spawn(dearest.kind, dearest) : null;
  });
}

/** Imagines walls on all but the `allowed` tiles. Monsters walled in this way still hit. */
export function imagineOnly(view: View, allowed: (tile: Tile) => boolean): State {
  return imagine(view, (tile) =>
    allowed(tile) || isSolid(tile) ? tile : changed(tile, { ground: "wall", dark: false, number: null }),
  );
}

function imagine(view: View, suppose: (tile: Tile) => Tile): State {
  const tiles = view.tiles.map(suppose);
  const turn = new Turn(stateOf({ ...view, tiles }, RULES));
  const unlit = view.tiles.filter(({ at, dark }) => dark && tiles[at]?.ground !== "wall").map(({ at }) => at);
  spreadLight(turn, unlit);
  return turn.state;
}
