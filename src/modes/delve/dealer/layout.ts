// A first draft of a board: it looks right, but is seldom fair.

import { pick, type Roll } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import { type Grid, gridOf, type Place, STRAIGHT } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import { kindsAt, MONSTERS, priceOf } from "../pieces.ts";
import type { DelveSettings } from "../settings.ts";
import { isGap } from "../solver/fights.ts";
import { DIFFICULTIES, type Difficulty } from "./difficulty.ts";

const FIRST_MONSTERS = kindsAt({}).map((kind) => MONSTERS[kind]);
/** The kinds that guard gold: the first in the table that is free to kill, and the first that is not. */
const PREY = defined(FIRST_MONSTERS.find((monster) => priceOf(monster) === 0));
const FOE = defined(FIRST_MONSTERS.find((monster) => priceOf(monster) > 0));
/** The ways from a tile to the other three of a block of four. */
const BLOCK = ["E", "S", "SE"] as const;

/** One symbol of the game file a place. */
export type Layout = readonly string[];

/** The floor on which a piece may be put: any but the start's neighbours. */
export function vacancies(grid: Grid, layout: Layout): Place[] {
  const clear = grid.neighbours(layout.indexOf("P"));
  return grid.places.filter((at) => layout[at] === "." && !clear.includes(at));
}

export function draft(settings: DelveSettings, roll: Roll): Layout {
  const difficulty = DIFFICULTIES[settings.difficulty];
  const { width, height, caches } = difficulty;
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
  for (const symbol of `E${PREY.onGold.repeat(caches)}`) {
    const place = bestOfSix((at) => Math.min(...landmarks.map((other) => grid.distance(at, other))));
    layout[place] = symbol;
    landmarks.push(place);
  }
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  layout[bestOfSix((at) => -grid.distance(at, middle))] = "S";

  // Each fight that the board should demand is a gate or, failing that, a guard. One guard always stays prey.
  const [fewest, most] = difficulty.fights;
  let fights = fewest + roll(most - fewest + 1);
  for (let count = 0; count < difficulty.gaps; count++) {
    const gaps = vacancies(grid, layout).filter((at) => isGap(grid, at, (next) => layout[next] === "#"));
    const gates = gaps.filter((at) => isGate(grid, layout, at));
    if (gates.length > 0) fights--;
    if (gaps.length > 0) layout[pick(roll, gates.length > 0 ? gates : gaps)] = FOE.symbol;
  }
  for (const at of landmarks.slice(-Math.min(fights, caches - 1))) layout[at] = FOE.onGold;

  for (const { onGold: guard, symbol: stray, count: wanted } of FIRST_MONSTERS) {
    const placed = layout.filter((symbol) => symbol === guard || symbol === stray).length;
    for (let count = placed; count < (wanted?.[settings.difficulty] ?? 1); count++) layout[anywhere()] = stray;
  }
  return layout;
}

/** Lays straight walls, but none that would split the floor. A cramped draft may end up a few tiles short. */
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
    if (wall.length < length || hasThickWall(grid, isFloor)) continue;
    const floor = reach(grid, start, isFloor).places.filter(isFloor);
    if (floor.length < layout.length - built - length) continue;
    for (const place of wall) layout[place] = "#";
    built += length;
  }
}

/** Thin walls make rooms and doorways; a block of four only wastes space. */
function hasThickWall(grid: Grid, isFloor: (at: Place) => boolean): boolean {
  const isWall = (at: Place | undefined): boolean => at !== undefined && !isFloor(at);
  return grid.places.some((at) => isWall(at) && BLOCK.every((way) => isWall(grid.toward(at, way))));
}

/** Would a monster here stand between the start and some gold or the exit, yet leave the way to the station open? */
function isGate(grid: Grid, layout: Layout, gap: Place): boolean {
  const paths = reach(grid, layout.indexOf("P"), (at) => at !== gap && layout[at] !== "#");
  const beyond = layout.filter((_, at) => paths.steps(at) === Infinity);
  return !beyond.includes("S") && (beyond.includes("E") || beyond.includes(PREY.onGold));
}
