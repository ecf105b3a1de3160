import { type KindOf, kindsOf, type Pieces } from "../../core/pieces.ts";
import { DUNGEON } from "../dungeon/pieces.ts";

/** A monster's row here gives it its symbols and settings, and has it dealt, solved, hinted and described. */
export const PIECES = {
  ...DUNGEON,
  gold: { ...DUNGEON.gold, symbol: "G" },
} as const satisfies Pieces;

export type Kind = KindOf<typeof PIECES>;
export const KINDS = kindsOf(PIECES);
