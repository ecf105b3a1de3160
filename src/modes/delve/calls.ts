import { type Grid, gridOf, type Place } from "../../core/grid.ts";
import { EMPTY } from "../../core/pencil.ts";
import type { Action } from "../../core/state.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { mayHide, numbersCounting } from "./clues.ts";
import { KINDS, kindsAt, PIECES } from "./pieces.ts";
import { type Depth, isDeep } from "./settings.ts";
import type { Content } from "./sums.ts";

export interface Call {
  readonly kind: Content;
  readonly tile: string;
}

/** What a tile can be called at a depth. */
export function contentsAt(settings: Depth): Content[] {
  return isDeep(settings) ? [...kindsAt(settings), "empty"] : kindsAt(settings);
}

export function letterOf(kind: Content): string {
  return kind === "empty" ? EMPTY : PIECES[kind].onGold;
}

/** "L:c3" or "E:d4". */
export function spellCall({ kind, tile }: Call): Action {
  return `${letterOf(kind)}:${tile}`;
}

/** With no `settings`, a call of any depth. */
export function readCall(word: string, settings?: Depth): Call | undefined {
  const [, letter, tile] = /^(\w):([a-z]+[1-9]\d*)$/i.exec(word) ?? [];
  if (!tile) return undefined;
  const contents = settings ? contentsAt(settings) : [...KINDS, "empty" as const];
  const kind = contents.find((each) => letterOf(each) === letter);
  return kind && { kind, tile: tile.toLowerCase() };
}

/** A call needs a dark tile that some number counts. A station or the exit can only be called empty. */
export function canCall(known: Pick<View, "tiles">, grid: Grid, at: Place, kind?: Content): boolean {
  const tile = tileAt(known, at);
  return (kind === "empty" ? tile.dark : mayHide(tile)) && numbersCounting(known, grid, at).length > 0;
}

export function legalCalls(view: View): Action[] {
  const [grid, contents] = [gridOf(view), contentsAt(view.settings)];
  return view.tiles.flatMap(({ at, name }) =>
    contents.filter((kind) => canCall(view, grid, at, kind)).map((kind) => spellCall({ kind, tile: name })),
  );
}
