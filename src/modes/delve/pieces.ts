import { defined } from "../../core/errors.ts";
import { kindsOf, type Piece, type Pieces } from "../../core/pieces.ts";
import type { Monster, Strength } from "../../core/tile.ts";
import { DUNGEON } from "../dungeon/pieces.ts";
import type { DelveSettings } from "./settings.ts";

/** A monster is called by the letter that it has on gold, and with the key of its other symbol. */
interface MonsterRow extends Piece, Strength {
  readonly symbol: string;
  readonly onGold: string;
  /** How many a dealt board has. */
  readonly count: Readonly<Record<DelveSettings["difficulty"], number>>;
}

const MONSTERS = {
  little: { ...DUNGEON.little, count: { easy: 9, normal: 14, hard: 15 } },
  bad: { ...DUNGEON.bad, count: { easy: 6, normal: 9, hard: 12 } },
} as const satisfies Record<string, MonsterRow>;

export const PIECES = {
  ...DUNGEON,
  ...MONSTERS,
  // Gold proves a monster, so it is a clue, and always shows.
  gold: { ...DUNGEON.gold, showsUnder: true },
  spent: { is: "ground", name: "spent station", glyph: "-", colour: "cyan" },
  exit: { is: "ground", name: "exit", symbol: "E", glyph: ">", colour: "greenBright", single: true },
  dark: { is: "shade", name: "dark", glyph: "?", colour: "blue" },
} as const satisfies Pieces;

export type Kind = keyof typeof MONSTERS;
export const KINDS: readonly Kind[] = kindsOf(MONSTERS);

export function kindOf({ kind }: Monster): Kind {
  return defined(KINDS.find((each) => each === kind));
}

/** The health that it takes to kill a monster when the hero strikes first. */
export function priceOf({ damage, strikes }: Strength): number {
  return damage * (strikes - 1);
}

/** "really bad" */
export function shortName(kind: Kind): string {
  return PIECES[kind].name.replace(" monster", "");
}
