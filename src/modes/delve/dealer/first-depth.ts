// Depth 1. Any change here, or in the work that its tactics count, changes the boards of released seeds.

import { Budget } from "../../../core/budget.ts";
import { pick, type Roll } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import type { Placement } from "../../../core/expert.ts";
import { type Grid, gridOf, type Place } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import { canCall } from "../calls.ts";
import { kindsAt, MONSTERS, priceOf } from "../pieces.ts";
import type { DelveSettings } from "../settings.ts";
import { isGap } from "../solver/fights.ts";
import { type Line, playFairly } from "../solver/line.ts";
import { plainTactics } from "../solver/player.ts";
import { callsOf } from "../solver/report.ts";
import { isWon } from "../solver/search.ts";
import { LAST_RESORTS } from "../solver/tactics.ts";
import { HINT_WORK } from "../solver/work.ts";
import { DIFFICULTIES, type Difficulty, idleQuarters } from "./difficulty.ts";
import { drawGround, type Layout, straysIn, swapped, vacancies } from "./layout.ts";
import { improve, over, rowsOf, startOf, type Test, type Trial, tryOut } from "./trials.ts";

const ROWS = kindsAt({}).map((kind) => MONSTERS[kind]);
/** The kinds that guard gold: the first in the table that is free to kill, and the first that is not. */
const PREY = defined(ROWS.find((monster) => priceOf(monster) === 0));
const FOE = defined(ROWS.find((monster) => priceOf(monster) > 0));

const PATIENCE = 25;
/** At most one monster in this many may be found before the first step. */
const OPENING_SHARE = 3;
/** What each shortfall counts for. These only steer the repairs: none is ever let through. */
const WEIGHT = { unfound: 2, earlyCall: 3, hardCall: 8, idleQuarter: 6, hardest: 8, fight: 5, noWin: 10 };

export function tryFirstDepthDraft(settings: DelveSettings, roll: Roll): Placement | undefined {
  const difficulty = DIFFICULTIES[settings.difficulty];
  const test: Test = {
    settings,
    grid: gridOf(difficulty),
    tactics: plainTactics(difficulty),
    work: HINT_WORK,
    shortfallOf: (line) => shortfallOf(line, difficulty),
  };
  const first = tryOut(test, draft(settings, roll));
  const { layout, shortfall } = improve(test, first, (trial) => change(trial, roll), PATIENCE);
  // The promise rests on no short cut: the board is played once more, from its start.
  if (shortfall > 0 || tryOut(test, layout).shortfall > 0) return undefined;
  const oneClue = [...plainTactics({ mostClues: 1 }), ...LAST_RESORTS];
  const oneClueWins = isWon(playFairly(startOf(test, layout), new Budget(HINT_WORK), oneClue).end);
  return oneClueWins === (difficulty.hardCalls === 0) ? { rows: rowsOf(test.grid, layout) } : undefined;
}

function draft(settings: DelveSettings, roll: Roll): Layout {
  const difficulty = DIFFICULTIES[settings.difficulty];
  const grid = gridOf(difficulty);
  const { layout, treasures } = drawGround(difficulty, PREY.onGold.repeat(difficulty.caches), roll);

  // Each fight that the board should demand is a gate or, failing that, a guard. One guard always stays prey.
  const [fewest, most] = difficulty.fights;
  let fights = fewest + roll(most - fewest + 1);
  for (let count = 0; count < difficulty.gaps; count++) {
    const gaps = vacancies(grid, layout).filter((at) => isGap(grid, at, (next) => layout[next] === "#"));
    const gates = gaps.filter((at) => isGate(grid, layout, at));
    if (gates.length > 0) fights--;
    if (gaps.length > 0) layout[pick(roll, gates.length > 0 ? gates : gaps)] = FOE.symbol;
  }
  for (const at of treasures.slice(-Math.min(fights, difficulty.caches - 1))) layout[at] = FOE.onGold;

  for (const { onGold, symbol, count } of ROWS) {
    const placed = layout.filter((each) => each === onGold || each === symbol).length;
    const wanted = count?.[settings.difficulty] ?? 1;
    for (let more = placed; more < wanted; more++) layout[pick(roll, vacancies(grid, layout))] = symbol;
  }
  return layout;
}

/** Would a monster here stand between the start and some gold or the exit, yet leave the way to the station open? */
function isGate(grid: Grid, layout: Layout, gap: Place): boolean {
  const paths = reach(grid, layout.indexOf("P"), (at) => at !== gap && layout[at] !== "#");
  const beyond = layout.filter((_, at) => paths.steps(at) === Infinity);
  return !beyond.includes("S") && (beyond.includes("E") || beyond.includes(PREY.onGold));
}

/** Moves a monster with no gold, by preference one that the player failed to find. */
function change({ layout, line: { end } }: Trial, roll: Roll): Layout {
  const { grid } = end.board;
  const strays = straysIn(end);
  const unfound = strays.filter((at) => canCall(end, grid, at));
  const from = pick(roll, unfound.length > 0 ? unfound : strays);
  const otherKind = strays.filter((at) => layout[at] !== layout[from]);
  return swapped(layout, from, pick(roll, roll(4) === 0 ? otherKind : vacancies(grid, layout)));
}

function shortfallOf(line: Line, { hardCalls, mostClues, fights }: Difficulty): number {
  const { moves, end } = line;
  const monsters = end.board.truth.filter((tile) => tile.monster).length;
  const clueCounts = callsOf(line).map(({ clues }) => clues.length);
  const opening = moves.filter(({ before }) => before.turns === 0).length - 1;
  const fought = moves.filter(({ move }) => move.type === "finish").length;
  return (
    WEIGHT.unfound * over(monsters, clueCounts.length) +
    WEIGHT.earlyCall * over(opening, Math.floor(monsters / OPENING_SHARE)) +
    WEIGHT.hardCall * over(hardCalls, clueCounts.filter((count) => count > 1).length) +
    (hardCalls > 0 ? WEIGHT.idleQuarter * idleQuarters(clueCounts, monsters) : 0) +
    (clueCounts.includes(mostClues) ? 0 : WEIGHT.hardest) +
    (isWon(end) ? WEIGHT.fight * (over(fights[0], fought) + over(fought, fights[1])) : WEIGHT.noWin)
  );
}
