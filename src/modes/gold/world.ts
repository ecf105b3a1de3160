// Draws a world at random. Whether it can be won is the dealer's question.

import type { Roll } from "../../core/dice.ts";
import { sure } from "../../core/errors.ts";
import { type Grid, gridOf, type Place } from "../../core/grid.ts";
import { type Kind, MONSTERS } from "../../core/monsters.ts";
import type { GoldSettings } from "./settings.ts";

/** The rows of a world with these monsters, or undefined if they leave the hero no place to start. */
export function drawWorld(settings: GoldSettings, kinds: readonly Kind[], roll: Roll): string[] | undefined {
  const grid = gridOf(settings);
  const station = sure(grid.place(grid.width >> 1, grid.height >> 1));
  const symbols = drawWalls(grid, station, settings.walls, roll);
  symbols[station] = "S";

  const floor = grid.places.filter((at) => symbols[at] === ".");
  const caches = drawSome(floor, settings.caches, roll);
  const lairs = settings.scatter ? drawSome(floor, kinds.length, roll) : caches;
  for (const at of caches) symbols[at] = "G";
  for (const [index, at] of lairs.entries()) {
    const { guard, stray } = MONSTERS[sure(kinds[index])];
    symbols[at] = symbols[at] === "G" ? guard : stray;
  }

  const threatened = new Set(lairs.flatMap((at) => grid.neighbours(at)));
  const starts = floor.filter((at) => symbols[at] === "." && !threatened.has(at));
  if (starts.length === 0) return undefined;
  symbols[takeOne(starts, roll)] = "P";
  return grid.rows(symbols).map((row) => row.join(""));
}

/**
 * Walls on random tiles, with all floor connected, however many they are.
 * A random tree is grown over the board from the station, and walls replace its leaves: the rest of it holds together.
 */
function drawWalls(grid: Grid, station: Place, walls: number, roll: Roll): string[] {
  const symbols = grid.places.map(() => ".");
  if (walls === 0) return symbols;

  const parents = new Map<Place, Place>([[station, station]]);
  const children = grid.places.map(() => 0);
  for (const tips = [station]; tips.length > 0; ) {
    const at = takeOne(tips, roll);
    for (const side of grid.sides(at)) {
      if (parents.has(side)) continue;
      parents.set(side, at);
      children[at] = sure(children[at]) + 1;
      tips.push(side);
    }
  }

  const leaves = grid.places.filter((at) => children[at] === 0);
  for (let built = 0; built < walls; built++) {
    const at = takeOne(leaves, roll);
    const parent = sure(parents.get(at));
    symbols[at] = "#";
    children[parent] = sure(children[parent]) - 1;
    if (children[parent] === 0) leaves.push(parent);
  }
  return symbols;
}

/** Different places, each set as likely as the next. */
function drawSome(places: readonly Place[], count: number, roll: Roll): Place[] {
  const bag = places.slice();
  return Array.from({ length: count }, () => takeOne(bag, roll));
}

/** Removes a random place from a bag. The last one fills its gap. */
function takeOne(bag: Place[], roll: Roll): Place {
  const index = roll(bag.length);
  const taken = sure(bag[index]);
  bag[index] = sure(bag.at(-1));
  bag.pop();
  return taken;
}
