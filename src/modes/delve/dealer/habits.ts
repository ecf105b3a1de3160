// Moves strays about until a layout keeps its habits.

import { pick, type Roll } from "../../../core/dice.ts";
import type { Board } from "../../../core/state.ts";
import { type Demand, isBroken, sketchOfTruth } from "../habits/sketch.ts";
import { PIECES } from "../pieces.ts";
import { rulesOf } from "../ruleset.ts";
import { pickPreferring } from "./changes.ts";
import { type Layout, openVacancy, straysIn, swap, vacancies } from "./layout.ts";
import { boardOf, type Frame } from "./trials.ts";

/** A layout that still breaks a habit after this many moves most likely cannot keep it. */
const MOST_MOVES = 16;

export const breachesIn = (board: Board): Demand[] => sketchOfTruth(board).breaches();

export function keepHabits(frame: Frame, first: Layout, roll: Roll): Layout | undefined {
  if (rulesOf(frame.settings).habits.length === 0) return first;
  let layout: Layout | undefined = first;
  for (let moves = 0; layout && moves < MOST_MOVES; moves++) {
    const board = boardOf(frame, layout);
    const demands = sketchOfTruth(board).demands();
    if (!demands.some(isBroken)) return layout;
    layout = mend(demands, board, layout, roll);
  }
  return undefined;
}

/** Picks a broken demand, and makes a spare stray the mate that it lacks. Failing that it parts the monsters. */
function mend(demands: readonly Demand[], board: Board, layout: Layout, roll: Roll): Layout | undefined {
  const { habit, tile, mates, others, lacks } = pick(roll, demands.filter(isBroken));
  const { grid } = board;
  const strays = straysIn(board);
  const free = [...vacancies(grid, layout), ...strays];
  const serving = demands.flatMap((demand) => demand.mates.map(({ at }) => at));
  const spots = others.filter(({ at }) => free.includes(at));
  const spares = strays.filter((at) => !serving.includes(at) && at !== tile.at);
  if (lacks > 0 && spots.length >= lacks && spares.length > 0) {
    const { symbol } = PIECES[habit.mate];
    const spare = pickPreferring(roll, spares, (at) => layout[at] === symbol);
    return swap(layout.with(spare, symbol), spare, pick(roll, spots).at);
  }
  const movers = [tile, ...mates].filter(({ at }) => strays.includes(at));
  return movers.length > 0 ? swap(layout, pick(roll, movers).at, openVacancy(grid, layout, roll)) : undefined;
}
