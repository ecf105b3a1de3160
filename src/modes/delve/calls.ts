import type { GameEvent } from "../../core/events.ts";
import { type Grid, gridOf, type Place } from "../../core/grid.ts";
import { EMPTY } from "../../core/pencil.ts";
import type { Action } from "../../core/state.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { mayHide, numbersCounting } from "./clues.ts";
import { KINDS, PIECES } from "./pieces.ts";
import { type Ruleset, rulesOf } from "./ruleset.ts";
import type { Content } from "./sums.ts";

export interface Call {
  readonly kind: Content;
  readonly tile: string;
}

export function callableContents({ monsters, hasEmptyCalls }: Ruleset): Content[] {
  const kinds = monsters.map(({ kind }) => kind);
  return hasEmptyCalls ? [...kinds, "empty"] : kinds;
}

export function isWrongCall(event: GameEvent): boolean {
  return event.type === "call" && event.called !== (event.found ?? "empty");
}

export function letterOf(kind: Content): string {
  return kind === "empty" ? EMPTY : PIECES[kind].onGold;
}

/** A call is spelt as "L:c3" or "E:d4". */
export function spellCall({ kind, tile }: Call): Action {
  return `${letterOf(kind)}:${tile}`;
}

/** With no `rules`, it reads any call that some level has. */
export function readCall(word: string, rules?: Ruleset): Call | undefined {
  const [, letter, tile] = /^(\w):([a-z]+[1-9]\d*)$/i.exec(word) ?? [];
  if (!tile) return undefined;
  const contents = rules ? callableContents(rules) : [...KINDS, "empty" as const];
  const kind = contents.find((each) => letterOf(each) === letter);
  return kind && { kind, tile: tile.toLowerCase() };
}

/** A call needs a dark tile that some number counts. A station or the exit can only be called empty. */
export function canCall(known: Pick<View, "tiles">, grid: Grid, at: Place, kind?: Content): boolean {
  const tile = tileAt(known, at);
  return (kind === "empty" ? tile.dark : mayHide(tile)) && numbersCounting(known, grid, at).length > 0;
}

export function legalCalls(view: View): Action[] {
  const grid = gridOf(view);
  const contents = callableContents(rulesOf(view.settings));
  return view.tiles.flatMap(({ at, name }) =>
    contents.filter((kind) => canCall(view, grid, at, kind)).map((kind) => spellCall({ kind, tile: name })),
  );
}
