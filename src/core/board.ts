import { diceFor } from "./dice.ts";
import { BoardError, defined } from "./errors.ts";
import { type Grid, gridOf } from "./grid.ts";
import { LIMITS } from "./limits.ts";
import { type Breed, KINDS, type Kind, MONSTERS, type Strength, spawn, UNDRAWN } from "./monsters.ts";
import type { Settings } from "./settings.ts";
import type { Level, State } from "./state.ts";
import { listed, quote } from "./text.ts";
import { changed, type Ground, type Tile } from "./tile.ts";

interface Piece {
  readonly ground?: Ground;
  readonly gold?: boolean;
  readonly monster?: Breed;
}

/** What each symbol of a game file puts on its tile. */
export const PIECES: ReadonlyMap<string, Piece> = new Map<string, Piece>([
  [".", {}],
  ["0", {}],
  ["P", {}],
  ["E", { ground: "exit" }],
  ["#", { ground: "wall" }],
  ["S", { ground: "station" }],
  ["G", { gold: true }],
  ["M", { monster: "maze" }],
  ...KINDS.flatMap((kind): [string, Piece][] => [
    [MONSTERS[kind].guard, { monster: kind, gold: true }],
    [MONSTERS[kind].stray, { monster: kind }],
  ]),
]);

/** How a mode turns a level into its first state. */
interface Layout {
  readonly health: number;
  /** Left out, each kind is as strong as `MONSTERS` says. */
  strength?(kind: Kind): Strength;
  /** What the player knows of a tile at the start. */
  known(truth: Tile): Tile;
}

export function layOut<S extends Settings>(level: Level<S>, layout: Layout): State<S> {
  const { health, known, strength = (kind) => MONSTERS[kind] } = layout;
  const { mode, settings, seed, rows } = level;
  checkRows(level);
  const grid = gridOf({ width: defined(rows[0]).length, height: rows.length });
  const symbols = rows.join("");
  const truth = bareFloor(grid).map((floor): Tile => {
    const symbol = symbols.charAt(floor.at);
    if (symbol === mode.symbols[0]) return floor;
    const { ground = "floor", gold = false, monster: kind } = defined(PIECES.get(symbol));
    const monster = kind ? spawn(kind, kind === "maze" ? UNDRAWN : strength(kind)) : null;
    return changed(floor, { ground, gold, monster });
  });
  const caches = truth.filter((tile) => tile.gold).length;
  return {
    board: { mode, settings, seed, rows, grid, truth, maxHealth: health, caches },
    tiles: truth.map(known),
    hero: symbols.indexOf("P"),
    health,
    gold: 0,
    turns: 0,
    status: "playing",
    hidden: null,
    fight: null,
    dice: diceFor("play", seed),
  };
}

const floors = new WeakMap<Grid, readonly Tile[]>();

/** Most of a board is bare floor, and tiles never change, so all the boards on one grid share these. */
function bareFloor(grid: Grid): readonly Tile[] {
  const tiles =
    floors.get(grid) ??
    grid.places.map((at): Tile => {
      const [x, y, name] = [grid.x(at), grid.y(at), grid.name(at)];
      return Object.freeze({ at, x, y, name, ground: "floor", gold: false, monster: null, dark: false, number: null });
    });
  floors.set(grid, tiles);
  return tiles;
}

/** A tile with its monster, if it has one, out of sight. */
export function unrevealed(tile: Tile): Tile {
  return tile.monster ? changed(tile, { monster: null }) : tile;
}

/** What every game asks of a board: a rectangle of its own symbols, within the limit, with one hero. */
export function checkRows({ mode, rows }: Pick<Level, "mode" | "rows">): void {
  const width = rows[0]?.length ?? 0;
  if (width > LIMITS.side || rows.length > LIMITS.side) {
    const size = `${width}×${rows.length}`;
    throw new BoardError(`The board is ${size}. Cut it to ${LIMITS.side}×${LIMITS.side} or less.`, 0);
  }
  for (const [y, row] of rows.entries()) {
    for (const symbol of row) {
      if (mode.symbols.includes(symbol)) continue;
      throw new BoardError(`${quote(symbol)} is no symbol in ${mode.title}. Use ${listed([...mode.symbols])}.`, y);
    }
    if (row.length !== width) {
      throw new BoardError(`Row ${y + 1} has ${row.length} tiles, but row 1 has ${width}. Make them the same.`, y);
    }
  }
  requireOne(rows, "P", "hero");
}

export function requireOne(rows: readonly string[], symbol: string, noun: string): void {
  const [first, second] = rows.flatMap((row, y) =>
    row
      .split(symbol)
      .slice(1)
      .map(() => y),
  );
  if (first === undefined) throw new BoardError(`The board has no ${noun}. Put ${symbol} on one tile.`);
  if (second !== undefined) throw new BoardError(`The board has a second ${noun}. Keep one ${symbol}.`, second);
}
