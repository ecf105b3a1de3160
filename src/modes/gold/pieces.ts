import { type KindOf, kindsOf, type Pieces } from "../../core/pieces.ts";
import type { Tile } from "../../core/tile.ts";
import { DUNGEON } from "../dungeon/pieces.ts";

/**
 * A monster's row here gives it its symbols and settings, and has it dealt, solved, hinted and described.
 * Ground with `damage` hits a hero who steps on it.
 */
export const PIECES = {
  ...DUNGEON,
  gold: { ...DUNGEON.gold, symbol: "G" },
} as const satisfies Pieces;

/** The same, to look up by any name. */
export const TABLE: Pieces = { ...PIECES };

/** A monster that dies or moves away changes the ground, so gold on any other than bare floor is unguarded. */
export function mayHideGuard({ gold, monster, ground }: Tile): boolean {
  return gold && !monster && ground === "floor";
}

export type Kind = KindOf<typeof PIECES>;
export const KINDS = kindsOf(PIECES);
