// A first draft of a board: it looks right, but is seldom fair.

import { pick, type Roll } from "../../../core/dice.ts";
import { type Direction, type Grid, gridOf, type Place, STRAIGHT } from "../../../core/grid.ts";
import { MONSTERS } from "../../../core/monsters.ts";
import { reach } from "../../../core/paths.ts";
import type { Difficulty } from "./difficulty.ts";

/** One symbol of the game file a place. */
export type Layout = readonly string[];

/** The floor on which a piece may be put: any but the start's neighbours. */
export function vacancies(grid: Grid, layout: Layout): Place[] {
  const clear = grid.neighbours(layout.indexOf("P"));
  return grid.places.filter((at) => layout[at] === "." && !clear.includes(at));
}

export function draft(difficulty: Difficulty, roll: Roll): Layout {
  const { width, height, caches, gates, little, bad } = difficulty;
  const grid = gridOf(difficulty);
  const layout = grid.places.map(() => ".");
  const start = (1 + roll(height - 2)) * width + 1 + roll(width - 2);
  layout[start] = "P";
  buildWalls(grid, layout, difficulty, roll);

  const anywhere = (): Place => pick(roll, vacancies(grid, layout));
  const bestOfSix = (merit: (at: Place) => number): Place =>
    Array.from({ length: 6 }, anywhere).reduce((best, at) => (merit(at) > merit(best) ? at : best));

  // Landmarks far from one another send the hero all over the board.
  const landmarks = [start];
  const [fewest, most] = difficulty.badGuards;
  const badGuards = fewest + roll(most - fewest + 1);
  for (const symbol of `E${MONSTERS.bad.guard.repeat(badGuards)}${MONSTERS.little.guard.repeat(caches - badGuards)}`) {
    const place = bestOfSix((at) => Math.min(...landmarks.map((other) => grid.distance(at, other))));
    layout[place] = symbol;
    landmarks.push(place);
  }
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  layout[bestOfSix((at) => -grid.distance(at, middle))] = "S";

  for (let count = 0; count < bad - badGuards; count++) {
    const gaps = count < gates ? vacancies(grid, layout).filter((at) => isGap(grid, layout, at)) : [];
    layout[gaps.length > 0 ? pick(roll, gaps) : anywhere()] = MONSTERS.bad.stray;
  }
  for (let count = caches - badGuards; count < little; count++) layout[anywhere()] = MONSTERS.little.stray;
  return layout;
}

/** Lays straight walls, taking back any that would split the floor. A cramped draft may end up a few tiles short. */
function buildWalls(grid: Grid, layout: string[], { walls, longestWall }: Difficulty, roll: Roll): void {
  const start = layout.indexOf("P");
  let built = 0;
  for (let tries = 0; tries < 100 && built < walls; tries++) {
    const free = vacancies(grid, layout);
    const way = pick(roll, STRAIGHT);
    const length = Math.min(2 + roll(longestWall - 1), walls - built);
    const wall: Place[] = [];
    let at: Place | undefined = pick(roll, free);
    for (; at !== undefined && free.includes(at) && wall.length < length; at = grid.toward(at, way)) wall.push(at);

    const isFloor = (place: Place): boolean => layout[place] !== "#" && !wall.includes(place);
    const floor = reach(grid, start, isFloor).places.filter(isFloor);
    if (wall.length < length || floor.length < layout.length - built - length) continue;
    for (const place of wall) layout[place] = "#";
    built += length;
  }
}

function isGap(grid: Grid, layout: Layout, at: Place): boolean {
  const isShut = (way: Direction): boolean => (layout[grid.toward(at, way) ?? -1] ?? "#") === "#";
  return isShut("N") === isShut("S") && isShut("E") === isShut("W") && isShut("N") !== isShut("E");
}
