import type { Place } from "../core/grid.ts";
import type { State } from "../core/state.ts";
import { type Tile, tileAt } from "../core/tile.ts";
import { hiddenAt } from "../modes/dungeon/rules.ts";
import type { Session } from "./session.ts";

export function showsSecrets({ view, isOver, terms }: Session): boolean {
  return view.status === "won" || (isOver && !terms.keepsSecrets);
}

/** Gives the true tiles wherever a monster still hides. Only a game that is over may show them. */
export function secretsOf(state: State): Map<Place, Tile> {
  const unknown = state.board.truth.filter(({ at }) => tileAt(state, at).ground === "floor" && hiddenAt(state, at));
  return new Map(unknown.map((tile) => [tile.at, tile]));
}
