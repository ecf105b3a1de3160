import { pick, type Roll } from "../../core/dice.ts";
import type { Grid, Place } from "../../core/grid.ts";

/** Where a roll may land: x and y each change by -1, 0 or +1, and stay on the board. */
export function rollTargets(grid: Grid, from: Place): Place[] {
  return [...grid.neighbours(from), from].sort((a, b) => a - b);
}

export function rollTarget(grid: Grid, from: Place, roll: Roll): Place {
  return pick(roll, rollTargets(grid, from));
}
