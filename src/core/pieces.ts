import { defined } from "./errors.ts";
import { STRAIGHT } from "./grid.ts";
import type { Monster, Strength, Tile, TileChange } from "./tile.ts";

type Hue = "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "white";

/** One row of a mode's table. Its key there is what tiles and events call it, and the name of its drawing. */
export interface Piece {
  readonly is: "hero" | "ground" | "treasure" | "monster" | "shade";
  /** For the player. Ground that is not worth a word has an empty one. */
  readonly name: string;
  /** In a game file. Of several, the first is the one that we write. */
  readonly symbol?: string;
  /** Its four symbols face north, east, south and west. */
  readonly faces?: boolean;
  /** A monster's symbol when it sits on gold. */
  readonly onGold?: string;
  /** For treasure with no symbol: the line of a game file that lists its tiles. */
  readonly list?: string;
  /** In the terminal. */
  readonly glyph: string;
  readonly colour: Hue | `${Hue}Bright` | "gray";
  /** A board has exactly one. */
  readonly single?: boolean;
  /** It is drawn as a block. `isSolid` says whether a tile stops a step. */
  readonly solid?: boolean;
  /** It hides whatever else is on its tile. */
  readonly covers?: boolean;
  /** Treasure that a monster on it does not hide. */
  readonly showsUnder?: boolean;
}

export type Pieces = Readonly<Record<string, Piece & Partial<Strength>>>;

/** The keys of a table's monsters. */
export type KindOf<P extends Pieces> = {
  [Id in keyof P & string]: P[Id]["is"] extends "monster" ? Id : never;
}[keyof P & string];

export function kindsOf<P extends Pieces>(pieces: P): KindOf<P>[] {
  return Object.keys(pieces).filter((id): id is KindOf<P> => pieces[id]?.is === "monster");
}

/** A monster as it starts: awake and unhurt. */
export function spawn(kind: string, { damage = 0, strikes = 0 }: Partial<Strength>): Monster {
  return Object.freeze({ kind, damage, strikes, wounded: false, asleep: false });
}

/** Each symbol of a table, with what it puts on bare floor. */
export function alphabetOf(pieces: Pieces): [symbol: string, puts: TileChange][] {
  return Object.entries(pieces).flatMap(([id, piece]) => {
    const { is, symbol = "", onGold = "" } = piece;
    const puts = {
      hero: {},
      shade: {},
      ground: { ground: id },
      treasure: { [id]: true },
      monster: { monster: spawn(id, piece) },
    }[is];
    return [...(onGold + symbol)].map((each, index): [string, TileChange] => {
      if (piece.faces) return [each, { ...puts, facing: defined(STRAIGHT[index]) }];
      return [each, each === onGold ? { ...puts, gold: true } : puts];
    });
  });
}

export function symbolsOf(pieces: Pieces): string[] {
  return alphabetOf(pieces).map(([symbol]) => symbol);
}

/** What the player sees on a tile, from the top down. */
export function piecesOn(pieces: Pieces, tile: Tile, hasHero: boolean): (Piece & { readonly id: string })[] {
  const { monster, gold, gem, ground, dark } = tile;
  const showsGold = gold && (!monster || pieces.gold?.showsUnder);
  const ids = pieces[ground]?.covers
    ? [ground]
    : [hasHero && "hero", dark && "dark", monster?.kind, showsGold && "gold", gem && "gem", ground];
  return ids.flatMap((id) => {
    if (!id) return [];
    const piece = defined(pieces[id]);
    const arrow = tile.facing ? piece.symbol?.[STRAIGHT.indexOf(tile.facing)] : "";
    return { id, ...piece, glyph: piece.glyph + arrow };
  });
}
