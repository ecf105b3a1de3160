import { defined } from "./errors.ts";
import { type Direction, type Grid, OFFSETS, type Place, STRAIGHT } from "./grid.ts";

/** Every place that a walker can get to, and the shortest way there. */
export interface Reach {
  /** Nearest first, starting with the walker's own place. */
  readonly places: readonly Place[];
  /** Steps to a place, or Infinity. */
  steps(to: Place): number;
  route(to: Place): Direction[] | undefined;
}

/**
 * Floods the board from one place, or from the nearest of several. A route crosses only places that are `open`,
 * but may end on any place: its last step is the caller's to judge.
 */
export function reach(
  grid: Grid,
  from: Place | readonly Place[],
  open: (at: Place) => boolean,
  ways: readonly Direction[] = STRAIGHT,
): Reach {
  const places = typeof from === "number" ? [from] : [...from];
  const offsets = ways.map((way) => OFFSETS[way]);
  const depths = new Array<number>(grid.places.length).fill(-1);
  const before = depths.slice();
  for (const at of places) depths[at] = 0;
  for (const at of places) {
    if (depths[at] !== 0 && !open(at)) continue;
    const x = grid.x(at);
    const y = grid.y(at);
    for (const offset of offsets) {
      const next = grid.place(x + offset[0], y + offset[1]);
      if (next === undefined || depths[next] !== -1) continue;
      depths[next] = defined(depths[at]) + 1;
      before[next] = at;
      places.push(next);
    }
  }
  return {
    places,
    steps: (to) => (depths[to] === -1 ? Infinity : defined(depths[to])),
    route(to): Direction[] | undefined {
      if (depths[to] === -1) return undefined;
      const backward: Direction[] = [];
      for (let at = to; depths[at] !== 0; at = defined(before[at])) {
        backward.push(defined(grid.direction(defined(before[at]), at)));
      }
      return backward.reverse();
    },
  };
}
