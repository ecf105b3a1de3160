// A first draft of a board of depth 2 or deeper: it looks right, but is seldom fair.

import { pick, type Roll } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import { type Direction, type Grid, gridOf, type Place, STRAIGHT } from "../../../core/grid.ts";
import { isInPlay, kindsAt, MONSTERS, PIECES, priceOf } from "../pieces.ts";
import type { DelveSettings } from "../settings.ts";
import { DEEP_DIFFICULTIES } from "./difficulty.ts";
import { drawGround, type Layout, openVacancy } from "./layout.ts";

type Row = (typeof MONSTERS)[keyof typeof MONSTERS];

/** A shorter line tells too little, or too much. */
const SHORTEST_LINE = 4;
/** Draws of the monsters on treasure. Even the tightest haul turns up in far fewer. */
const MOST_HAULS = 5000;

export function deepDraft(settings: DelveSettings, roll: Roll): { layout: Layout; gems: Place[] } {
  const difficulty = DEEP_DIFFICULTIES[settings.difficulty];
  const { caches, monsters, gargoyles } = difficulty;
  const grid = gridOf(difficulty);
  const guards = drawGuards(settings, roll);
  const symbols = guards.map((guard, index) => (index < caches ? guard.onGold : guard.symbol));
  const { layout, treasures } = drawGround(difficulty, symbols, roll);
  if (isInPlay(PIECES.gargoyle, settings)) carveGargoyles(grid, layout, treasures, gargoyles, roll);

  const bag = rowsAt(settings).flatMap((row) => Array<Row>(row.count?.[settings.difficulty] ?? 0).fill(row));
  for (let count = guards.length; count < monsters; count++) {
    const [stray] = bag.splice(roll(bag.length), 1);
    layout[openVacancy(grid, layout, roll)] = defined(stray).symbol;
  }
  const gems = isInPlay(PIECES.gem, settings) ? treasures.slice(caches) : [];
  return { layout, gems: gems.sort((a, b) => a - b) };
}

function rowsAt(settings: DelveSettings): Row[] {
  return kindsAt(settings).map((kind) => MONSTERS[kind]);
}

/** The monsters on gold and then those on gems, whose fights cost what the difficulty asks. No gem is free. */
function drawGuards(settings: DelveSettings, roll: Roll): Row[] {
  const { caches, gems, haul, gemHaul } = DEEP_DIFFICULTIES[settings.difficulty];
  const hasGems = isInPlay(PIECES.gem, settings);
  const [least, most] = hasGems ? gemHaul : haul;
  const common = rowsAt(settings).filter((row) => row.count);
  const lone = rowsAt(settings).filter((row) => !row.count);
  const foes = common.filter((row) => priceOf(row) > 0);
  const some = (length: number, rows: readonly Row[]): Row[] => Array.from({ length }, () => pick(roll, rows));

  for (let draws = 1; ; draws++) {
    const guards = [...some(caches, common), ...some(hasGems ? gems - lone.length : 0, foes), ...lone];
    const price = guards.reduce((total, guard) => total + priceOf(guard), 0);
    if ((price >= least && price <= most) || draws === MOST_HAULS) return guards;
  }
}

/** Turns wall tiles into gargoyles. Their lines may cross, but never run along one another. */
function carveGargoyles(grid: Grid, layout: string[], treasures: readonly Place[], count: number, roll: Roll): void {
  const walls = grid.places.filter((at) => layout[at] === "#");
  const lineFrom = (from: Place, way: Direction): Place[] => {
    const at = grid.toward(from, way);
    return at === undefined || walls.includes(at) ? [] : [at, ...lineFrom(at, way)];
  };
  let posts = walls
    .flatMap((at) => STRAIGHT.map((way, facing) => ({ at, facing, line: lineFrom(at, way) })))
    .filter(({ line }) => line.length >= SHORTEST_LINE);
  for (let carved = 0; carved < count && posts.length > 0; carved++) {
    // One that watches treasure has something to count wherever repairs put the other monsters.
    const watching = posts.filter(({ line }) => line.some((at) => treasures.includes(at)));
    const { at, facing, line } = pick(roll, watching.length > 0 ? watching : posts);
    layout[at] = PIECES.gargoyle.symbol.charAt(facing);
    posts = posts.filter(
      (other) => grid.distance(at, other.at) > 1 && other.line.filter((place) => line.includes(place)).length < 2,
    );
  }
}
