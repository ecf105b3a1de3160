import { defined } from "../../core/errors.ts";
import type { Solution } from "../../core/expert.ts";
import { COMPASS, type Direction, type Place } from "../../core/grid.ts";
import { turnsLeft } from "../../core/level-rules.ts";
import { reach } from "../../core/paths.ts";
import { NO_WIN, UNDECIDED, winBy } from "../../core/solution.ts";
import { replay, step } from "../../core/step.ts";
import { rollChance } from "./roll-chance.ts";
import type { MazeState } from "./rules.ts";

/** The shortest way out that starts no fight. A fight already begun is settled first, with the right guess. */
export function solve(state: MazeState): Solution {
  if (state.status === "won") return { ...winBy(state, [], true), rollChance: 1 };
  const guess = state.own ? [String(state.own.secret)] : [];
  const free = replay(state, guess);
  if (free.status === "lost") return { ...NO_WIN, rollChance: 0 };

  const { grid, truth, settings } = state.board;
  const exit = defined(truth.find((tile) => tile.ground === "exit")).at;
  const monsters = new Set(monstersIn(free));
  const route = reach(grid, free.hero, (at) => !monsters.has(at), COMPASS).route(exit);
  const turns = turnsLeft(settings, free.turns);
  const fits = route !== undefined && route.length <= turns;
  const isKnown = knowsRules(free, fits ? route : []);
  if (isKnown && reach(grid, free.hero, () => true, COMPASS).steps(exit) > turns) return { ...NO_WIN, rollChance: 0 };
  return {
    ...(fits ? winBy(state, [...guess, ...route], isKnown) : UNDECIDED),
    rollChance: isKnown ? rollChance(state, exit, [...monsters]) : null,
  };
}

function monstersIn({ tiles, board }: MazeState): Place[] {
  return tiles.filter(({ dark, monster, at }) => (dark ? board.truth[at]?.monster : monster)).map(({ at }) => at);
}

/** The route and the odds hold if the ground is plain, and a move does no more than shift the player by one tile. */
function knowsRules(start: MazeState, route: readonly Direction[]): boolean {
  const { grid, truth } = start.board;
  const isPlain = (state: MazeState, way: Direction): boolean => {
    const { hero, health, own: fight } = step(state, way).state;
    return (fight?.at ?? hero) === (grid.toward(state.hero, way) ?? state.hero) && health === state.health;
  };
  let state = start;
  for (const way of route.slice(0, -1)) {
    if (!isPlain(state, way)) return false;
    state = step(state, way).state;
  }
  return (
    truth.every(({ ground }) => ground === "floor" || ground === "exit") &&
    COMPASS.every((way) => isPlain({ ...start, hero: 0 }, way)) &&
    monstersIn(state).join() === monstersIn(start).join()
  );
}
