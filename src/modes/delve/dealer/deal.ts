// A random board is almost never fair, so a draft is repaired, one monster at a time, until it is.

import { Budget } from "../../../core/budget.ts";
import { pick, type Roll, rollFor } from "../../../core/dice.ts";
import { defined, InputError } from "../../../core/errors.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import type { State } from "../../../core/state.ts";
import { tileAt } from "../../../core/tile.ts";
import { canCall } from "../calls.ts";
import { isLit } from "../clues.ts";
import { delve } from "../mode.ts";
import { KINDS, PIECES } from "../pieces.ts";
import type { DelveSettings } from "../settings.ts";
import { type Line, playFairly } from "../solver/line.ts";
import { plainTactics } from "../solver/player.ts";
import { isWon } from "../solver/search.ts";
import { LAST_RESORTS, type Tactic } from "../solver/tactics.ts";
import { HINT_WORK } from "../solver/work.ts";
import { DIFFICULTIES } from "./difficulty.ts";
import { shortfallOf } from "./faults.ts";
import { draft, type Layout, vacancies } from "./layout.ts";

/** Repairs in a row that may gain nothing before the draft is thrown away. Faults are finite, so repairs are too. */
const PATIENCE = 25;
/** A seed needs only a few drafts. This is to rule out an endless loop. */
const MOST_DRAFTS = 500;

/** A layout, and how the fair player fared on it. */
interface Trial {
  readonly layout: Layout;
  readonly line: Line;
  readonly faults: number;
}

export function deal(settings: DelveSettings, seed: string): string[] {
  const difficulty = DIFFICULTIES[settings.difficulty];
  const grid = gridOf(difficulty);
  const roll = rollFor("delve", seed);
  const tactics = plainTactics(difficulty);

  const rowsOf = (layout: Layout): string[] => grid.rows(layout).map((row) => row.join(""));
  const startOf = (layout: Layout): State => delve.start({ mode: delve, settings, seed, rows: rowsOf(layout) });
  const play = (from: State, using: readonly Tactic[]): Line => playFairly(from, new Budget(HINT_WORK), using);
  const judge = (layout: Layout, line = play(startOf(layout), tactics)): Trial => ({
    layout,
    line,
    faults: shortfallOf(line, difficulty),
  });

  const repair = (trial: Trial): Trial => {
    const [from, to] = placesToSwap(trial, roll);
    const layout = trial.layout.with(to, defined(trial.layout[from])).with(from, defined(trial.layout[to]));
    // The player cannot tell the two boards apart until light falls near the change, so play resumes from there.
    const near = [from, to].flatMap((at) => [at, ...grid.neighbours(at)]);
    const { moves } = trial.line;
    const last = moves.findLastIndex(({ before }) => !near.some((at) => isLit(tileAt(before, at))));
    if (last < 0) return judge(layout);
    const rest = play({ ...defined(moves[last]).before, board: startOf(layout).board }, tactics);
    return judge(layout, { moves: [...moves.slice(0, last), ...rest.moves], end: rest.end });
  };

  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    let best = judge(draft(settings, roll));
    for (let idle = 0; idle < PATIENCE && best.faults > 0; idle++) {
      const next = repair(best);
      if (next.faults < best.faults) idle = 0;
      if (next.faults <= best.faults) best = next;
    }
    // The promise rests on no short cut: the board is played once more, from its start.
    if (best.faults > 0 || judge(best.layout).faults > 0) continue;
    const oneClueWins = isWon(play(startOf(best.layout), [...plainTactics({ mostClues: 1 }), ...LAST_RESORTS]).end);
    if (oneClueWins === (difficulty.hardCalls === 0)) return rowsOf(best.layout);
  }
  throw new InputError("No fair board came of this seed. Try another.");
}

/** A monster with no gold, by preference one that the player failed to find, and a place for it to go. */
function placesToSwap({ layout, line: { end } }: Trial, roll: Roll): [from: Place, to: Place] {
  const { grid } = end.board;
  const strays = grid.places.filter((at) => KINDS.some((kind) => layout[at] === PIECES[kind].symbol));
  const unfound = strays.filter((at) => canCall(end, grid, at));
  const from = pick(roll, unfound.length > 0 ? unfound : strays);
  const otherKind = strays.filter((at) => layout[at] !== layout[from]);
  return [from, pick(roll, roll(4) === 0 ? otherKind : vacancies(grid, layout))];
}
