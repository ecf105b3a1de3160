import { defined } from "../../core/errors.ts";
import { kindsOf, type Piece } from "../../core/pieces.ts";
import type { Monster, Strength } from "../../core/tile.ts";
import { DUNGEON } from "../dungeon/pieces.ts";
import { type DelveSettings, type Depth, depthOf, isDeep } from "./settings.ts";

interface Row extends Piece {
  /** The first depth that has it, if not 1. */
  readonly depth?: number;
}

/** A monster is called by the letter that it has on gold, and with the key of its other symbol. */
interface MonsterRow extends Row, Strength {
  readonly symbol: string;
  readonly onGold: string;
  /** How many a dealt board of depth 1 has. Deeper boards keep the proportions. With no count there is one, on a gem. */
  readonly count?: Readonly<Record<DelveSettings["difficulty"], number>>;
}

const MONSTER_ROWS = {
  little: { ...DUNGEON.little, count: { easy: 9, normal: 14, hard: 15 } },
  bad: { ...DUNGEON.bad, count: { easy: 6, normal: 9, hard: 12 } },
  imp: {
    is: "monster",
    name: "imp",
    depth: 3,
    damage: 15,
    strikes: 2,
    onGold: "I",
    symbol: "3",
    glyph: "I",
    colour: "greenBright",
    count: { easy: 6, normal: 9, hard: 10 },
  },
  dragon: {
    is: "monster",
    name: "dragon",
    depth: 6,
    damage: 35,
    strikes: 3,
    onGold: "D",
    symbol: "4",
    glyph: "D",
    colour: "yellowBright",
  },
} as const satisfies Record<string, MonsterRow>;

export type Kind = keyof typeof MONSTER_ROWS;
export const KINDS: readonly Kind[] = kindsOf(MONSTER_ROWS);
export const MONSTERS: Readonly<Record<Kind, MonsterRow>> = MONSTER_ROWS;

export const PIECES = {
  ...DUNGEON,
  ...MONSTERS,
  // Treasure proves a monster, so it is a clue, and always shows.
  gold: { ...DUNGEON.gold, showsUnder: true },
  gem: { is: "treasure", name: "gem", depth: 5, list: "gems", glyph: "*", colour: "cyanBright", showsUnder: true },
  gargoyle: {
    is: "ground",
    name: "gargoyle",
    depth: 4,
    symbol: "^>V<",
    faces: true,
    solid: true,
    glyph: "G",
    colour: "whiteBright",
  },
  spent: { is: "ground", name: "spent station", glyph: "-", colour: "cyan" },
  exit: { is: "ground", name: "exit", symbol: "E", glyph: ">", colour: "greenBright", single: true },
  dark: { is: "shade", name: "dark", glyph: "?", colour: "blue" },
} as const satisfies Record<string, Row>;

export function isInPlay({ depth = 1 }: Row, settings: Depth): boolean {
  return depth <= depthOf(settings);
}

const tables: Readonly<Record<string, Row>>[] = [];

export function piecesAt(settings: Depth): Readonly<Record<string, Row>> {
  const depth = depthOf(settings);
  tables[depth] ??= Object.fromEntries(Object.entries<Row>(PIECES).filter(([, row]) => isInPlay(row, settings)));
  return tables[depth];
}

export function kindsAt(settings: Depth): Kind[] {
  return KINDS.filter((kind) => isInPlay(MONSTERS[kind], settings));
}

export function kindOf({ kind }: Monster): Kind {
  return defined(KINDS.find((each) => each === kind));
}

/** The health that it takes to kill a monster when the hero strikes first. */
export function priceOf({ damage, strikes }: Strength): number {
  return damage * (strikes - 1);
}

/** Does it leave the board when it is rightly called? */
export function flees(monster: Strength, settings: Depth): boolean {
  return isDeep(settings) && priceOf(monster) === 0;
}

/** "really bad" */
export function shortName(kind: Kind): string {
  return PIECES[kind].name.replace(" monster", "");
}
