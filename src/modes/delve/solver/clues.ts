import { gridOf } from "../../../core/grid.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import type { Kind } from "../pieces.ts";
import { PIECES } from "../pieces.ts";
import { awakeDamage, mayHide } from "./ground.ts";

/** A number with something still hidden beside it. */
export interface Clue {
  readonly tile: Tile;
  /** The part of the number that the monsters in sight do not explain. */
  readonly hidden: number;
  /** The neighbours that could hold it. */
  readonly dark: readonly Tile[];
}

/** How many monsters there are of each kind. */
export type Mix = Readonly<Record<Kind, number>>;

export function clueAt(view: View, tile: Tile): Clue | undefined {
  if (!tile.number) return undefined;
  const dark: Tile[] = [];
  let hidden = tile.number;
  for (const at of gridOf(view).neighbours(tile.at)) {
    const next = tileAt(view, at);
    if (mayHide(next)) dark.push(next);
    else hidden -= awakeDamage(next);
  }
  return hidden > 0 ? { tile, hidden, dark } : undefined;
}

export function cluesOf(view: View): Clue[] {
  return view.tiles.map((tile) => clueAt(view, tile)).filter((clue) => clue !== undefined);
}

export function damageOf({ little, bad }: Mix): number {
  return little * PIECES.little.damage + bad * PIECES.bad.damage;
}

/** The ways to make up a clue's number: at most one monster to a dark tile, and one for each cache. */
export function mixesOf({ hidden, dark }: Clue): Mix[] {
  const caches = dark.filter((tile) => tile.gold).length;
  const mixes: Mix[] = [];
  for (let bad = 0; bad * PIECES.bad.damage <= hidden; bad++) {
    const little = (hidden - bad * PIECES.bad.damage) / PIECES.little.damage;
    if (Number.isInteger(little) && little + bad >= caches && little + bad <= dark.length) mixes.push({ little, bad });
  }
  return mixes;
}
