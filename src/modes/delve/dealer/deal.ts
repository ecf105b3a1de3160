import { pick, type Roll, rollFor } from "../../../core/dice.ts";
import { sure } from "../../../core/errors.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import { MONSTERS } from "../../../core/monsters.ts";
import { tileAt } from "../../../core/tile.ts";
import { delve } from "../mode.ts";
import type { DelveSettings } from "../settings.ts";
import { Budget, HINT_WORK } from "../solver/budget.ts";
import { type Line, playFairly } from "../solver/line.ts";
import { isWon } from "../solver/search.ts";
import { LAST_RESORTS, plainTactics } from "../solver/tactics.ts";
import { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
import { draft, type Layout, vacancies } from "./layout.ts";

const PATIENCE = 60;

interface Trial {
  readonly layout: Layout;
  readonly line: Line;
  readonly faults: number;
}

export function deal(settings: DelveSettings, seed: string): string[] {
  const difficulty = sure(DIFFICULTIES[settings.difficulty]);
  const grid = gridOf(difficulty);
  const roll = rollFor("delve", seed);
  const tactics = plainTactics(difficulty.mostClues);
  const rowsOf = (layout: Layout): string[] => grid.rows(layout).map((row) => row.join(""));
  const test = (layout: Layout, using = tactics): Trial => {
    const start = delve.start({ mode: delve, settings, seed, rows: rowsOf(layout) });
    const line = playFairly(start, new Budget(HINT_WORK), using);
    return { layout, line, faults: faultsOf(line, difficulty) };
  };
  for (;;) {
    let best = test(draft(difficulty, roll));
    for (let idle = 0; idle < PATIENCE && best.faults > 0; idle++) {
      const next = test(moved(best, roll));
      if (next.faults < best.faults) idle = 0;
      if (next.faults <= best.faults) best = next;
    }
    if (best.faults > 0) continue;
    if (difficulty.hardCalls > 0 && isWon(test(best.layout, [...plainTactics(1), ...LAST_RESORTS]).line.end)) continue;
    return rowsOf(best.layout);
  }
}

function faultsOf({ moves, end }: Line, difficulty: Difficulty): number {
  const calls = moves.flatMap(({ advice }) => (advice.type === "call" ? advice.clues.length : []));
  const total = difficulty.little + difficulty.bad;
  const hard = calls.filter((clues) => clues > 1).length;
  const late = calls.slice(Math.ceil(total / 2)).some((clues) => clues > 1);
  const fights = moves.filter(({ advice }) => advice.type === "finish").length;
  const opening = moves.findIndex(({ advice }) => advice.type !== "call");
  let faults = (total - calls.length) * 4 + (isWon(end) ? 0 : 10);
  faults += 8 * Math.max(0, difficulty.hardCalls - hard);
  if (difficulty.hardCalls > 0 && !late) faults += 8;
  if (!calls.includes(difficulty.mostClues)) faults += 8;
  if (isWon(end)) faults += 5 * Math.max(0, difficulty.fights[0] - fights, fights - difficulty.fights[1]);
  faults += 3 * Math.max(0, (opening < 0 ? calls.length : opening) - Math.floor(total / 3));
  return faults;
}

function moved({ layout, line: { end } }: Trial, roll: Roll): Layout {
  const { grid } = end.board;
  const strays = grid.places.filter((at) => layout[at] === MONSTERS.little.stray || layout[at] === MONSTERS.bad.stray);
  const isEdge = (at: Place): boolean => tileAt(end, at).dark && grid.neighbours(at).some((n) => tileAt(end, n).number);
  const choose = (places: Place[], edge: boolean): Place => {
    const near = edge ? places.filter(isEdge) : [];
    return pick(roll, near.length > 0 ? near : places);
  };
  const side = roll(4);
  const from = choose(strays, side < 2);
  const to = choose(vacancies(grid, layout), side === 2);
  return layout.with(to, layout[from] ?? ".").with(from, ".");
}
