import type { Place } from "./grid.ts";
import type { Settings } from "./settings.ts";
import type { Census, Fight, State, Status } from "./state.ts";
import type { Tile } from "./tile.ts";

/** All that the player knows, and all that front ends, hints and bots are given. */
export interface View<S extends Settings = Settings> {
  readonly mode: string;
  readonly settings: S;
  readonly status: Status;
  readonly turns: number;
  readonly health: number;
  readonly maxHealth: number;
  /** Caches taken, of `caches`. */
  readonly gold: number;
  readonly caches: number;
  /** The hero's place, which is also (x, y). */
  readonly hero: Place;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Row by row: (x, y) is `tiles[y * width + x]`. */
  readonly tiles: readonly Tile[];
  /** Delve: how many of each kind still hide. */
  readonly hidden: Census | null;
  /** Monster Maze: the monster that waits for a guess. */
  readonly fight: Omit<Fight, "secret"> | null;
}

/** Built up from what is known, never copied and pruned, so a new secret cannot leak by default. */
export function viewOf<S extends Settings>(state: State<S>): View<S> {
  const { board, hero, hidden, fight } = state;
  return {
    mode: board.mode.name,
    settings: board.settings,
    status: state.status,
    turns: state.turns,
    health: state.health,
    maxHealth: board.maxHealth,
    gold: state.gold,
    caches: board.caches,
    hero,
    x: board.grid.x(hero),
    y: board.grid.y(hero),
    width: board.grid.width,
    height: board.grid.height,
    tiles: state.tiles.slice(),
    hidden: hidden && { ...hidden },
    fight: fight && { at: fight.at, health: fight.health, damage: fight.damage },
  };
}
