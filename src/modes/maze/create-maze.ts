import type { Roll } from "../../core/dice.ts";
import { InputError } from "../../core/errors.ts";
import { gridOf } from "../../core/grid.ts";
import { settle } from "../../core/settings.ts";
import { counted } from "../../core/text.ts";
import { settings } from "./settings.ts";

/** Fair dice miss the last free tile of the smallest maze this often about once in 10^125 mazes. */
const MOST_DRAWS = 1000;

/** A square maze with a player, an exit and the monsters asked for, each on a random tile of its own. */
export function createMaze(size: number, monsters: number, roll: Roll): string[][] {
  const asked = settle(settings, { size, monsters });
  const grid = gridOf({ width: asked.size, height: asked.size });
  const pieces = ["P", "E", ..."M".repeat(asked.monsters)];
  if (pieces.length > grid.places.length) {
    const crowd = `a player, an exit and ${counted(monsters, "monster")}`;
    throw new InputError(`A maze of size ${size} has no room for ${crowd}. Make it larger, or ask for fewer.`);
  }

  const tiles = grid.places.map(() => "0");
  for (const piece of pieces) {
    let at = roll(tiles.length);
    for (let draws = 1; tiles[at] !== "0"; draws++) {
      if (draws === MOST_DRAWS) throw new InputError(`roll found no free tile in ${draws} draws. Is it random?`);
      at = roll(tiles.length);
    }
    tiles[at] = piece;
  }
  return grid.rows(tiles);
}
