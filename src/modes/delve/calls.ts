import { type Grid, gridOf, type Place } from "../../core/grid.ts";
import type { Action } from "../../core/mode.ts";
import { type Kind, MONSTERS } from "../../core/monsters.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";

/** The kinds that hide in Delve. */
export const CALLABLE = ["little", "bad"] as const satisfies readonly Kind[];
export type DelveKind = (typeof CALLABLE)[number];

/** Is this a game of dark tiles, numbers and calls? */
export function hasCalls(view: View): boolean {
  return view.hidden !== null;
}

export interface Call {
  readonly kind: DelveKind;
  readonly tile: string;
}

/** "L:c3" or "R:d4". */
export function spellCall({ kind, tile }: Call): Action {
  return `${MONSTERS[kind].guard}:${tile}`;
}

export function readCall(word: string): Call | undefined {
  const [, letter, tile] = /^(\w):([a-z]+[1-9]\d*)$/i.exec(word) ?? [];
  const kind = CALLABLE.find((each) => MONSTERS[each].guard === letter);
  return kind && tile ? { kind, tile: tile.toLowerCase() } : undefined;
}

/** A dark tile, other than a station or the exit, with a lit neighbour. */
export function canCall(known: Pick<View, "tiles">, grid: Grid, at: Place): boolean {
  const { dark, ground } = tileAt(known, at);
  return dark && ground === "floor" && grid.neighbours(at).some((next) => tileAt(known, next).number !== null);
}

export function callablePlaces(view: View): Place[] {
  const grid = gridOf(view);
  return grid.places.filter((at) => canCall(view, grid, at));
}

export function uncallable(tile: string): string {
  return `${tile} cannot be called: a call needs a dark tile beside a lit one.`;
}
