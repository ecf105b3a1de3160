import type { Dice } from "./dice.ts";
import type { Grid, Place } from "./grid.ts";
import type { Mode } from "./mode.ts";
import type { Kind } from "./monsters.ts";
import type { Settings } from "./settings.ts";
import type { Tile } from "./tile.ts";

export type Status = "playing" | "won" | "lost";

/** A game before its first action: what a game file holds. */
export interface Level<S extends Settings = Settings> {
  readonly mode: Mode<S>;
  readonly settings: S;
  readonly seed: string;
  /** The board, one symbol a tile. */
  readonly rows: readonly string[];
}

/** What never changes in a game. All its states share one. */
interface Board<S extends Settings = Settings> extends Level<S> {
  readonly grid: Grid;
  /** Secret: every tile as it really is at the start. */
  readonly truth: readonly Tile[];
  readonly maxHealth: number;
  readonly caches: number;
}

/** A maze fight that waits for the player's guess. */
export interface Fight {
  readonly at: Place;
  readonly health: number;
  readonly damage: number;
  readonly secret: number;
}

export type Census = Readonly<Partial<Record<Kind, number>>>;

/** One position of any game. Its secrets are `board.truth`, `dice` and `fight.secret`. */
export interface State<S extends Settings = Settings> {
  readonly board: Board<S>;
  /** What the player knows. Revealing is copying from the truth to here. */
  readonly tiles: readonly Tile[];
  readonly hero: Place;
  readonly health: number;
  /** Caches taken. */
  readonly gold: number;
  readonly turns: number;
  readonly status: Status;
  /** Delve: how many of each kind still hide. */
  readonly hidden: Census | null;
  readonly fight: Fight | null;
  readonly dice: Dice;
}
