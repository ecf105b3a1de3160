import { type KindOf, kindsOf, type Pieces } from "../../core/pieces.ts";
import { DUNGEON } from "../dungeon/pieces.ts";

/** A monster is called by the letter that it has on gold, and with the key of its other symbol. */
export const PIECES = {
  ...DUNGEON,
  // Gold proves a monster, so it is a clue, and always shows.
  gold: { ...DUNGEON.gold, showsUnder: true },
  spent: { is: "ground", name: "spent station", glyph: "-", colour: "cyan" },
  exit: { is: "ground", name: "exit", symbol: "E", glyph: ">", colour: "greenBright", single: true },
  dark: { is: "shade", name: "dark", glyph: "?", colour: "blue" },
} as const satisfies Pieces;

export type Kind = KindOf<typeof PIECES>;
export const KINDS = kindsOf(PIECES);

/** "really bad" */
export function shortName(kind: Kind): string {
  return PIECES[kind].name.replace(" monster", "");
}
