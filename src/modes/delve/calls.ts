import { type Grid, gridOf, type Place } from "../../core/grid.ts";
import type { Action } from "../../core/state.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { mayHide, numbersCounting } from "./clues.ts";
import { KINDS, type Kind, PIECES } from "./pieces.ts";

export interface Call {
  readonly kind: Kind;
  readonly tile: string;
}

/** "L:c3" or "R:d4". */
export function spellCall({ kind, tile }: Call): Action {
  return `${PIECES[kind].onGold}:${tile}`;
}

export function readCall(word: string): Call | undefined {
  const [, letter, tile] = /^(\w):([a-z]+[1-9]\d*)$/i.exec(word) ?? [];
  const kind = KINDS.find((each) => PIECES[each].onGold === letter);
  return kind && tile ? { kind, tile: tile.toLowerCase() } : undefined;
}

/** A dark tile, other than a station or the exit, that some number counts. */
export function canCall(known: Pick<View, "tiles">, grid: Grid, at: Place): boolean {
  return mayHide(tileAt(known, at)) && numbersCounting(known, grid, at).length > 0;
}

export function callablePlaces(view: View): Place[] {
  const grid = gridOf(view);
  return grid.places.filter((at) => canCall(view, grid, at));
}
