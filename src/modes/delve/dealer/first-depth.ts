// Deals for the player who fetches as it goes. A change here, or in the work that its tactics count, changes the boards.

import { Budget } from "../../../core/budget.ts";
import { pick, type Roll } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import type { Placement } from "../../../core/expert.ts";
import { type Grid, gridOf, type Place } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import { canCall } from "../calls.ts";
import { priceOf } from "../prices.ts";
import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
import { isGap } from "../solver/fights.ts";
import { type Line, plainTactics, playFairly } from "../solver/player.ts";
import { callsOf } from "../solver/report.ts";
import { isWon } from "../solver/search.ts";
import { LAST_RESORTS } from "../solver/tactics.ts";
import { HINT_WORK } from "../solver/work.ts";
import { pickPreferring } from "./changes.ts";
import { DIFFICULTIES, type Difficulty, idleQuarters } from "./difficulty.ts";
import { drawGround, type Layout, straysIn, swap, vacancies } from "./layout.ts";
import { excess, repair, rowsOf, startOf, type Test, type Trial } from "./trials.ts";

const PATIENCE = 25;
/** At most one monster in this many may be found before the first step. */
const OPENING_SHARE = 3;
/** The weights of the shortfalls only steer the repairs: none is ever let through. */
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
  const layout = repair(test, draft(settings, roll), (trial) => change(trial, roll), PATIENCE);
  if (!layout) return undefined;
  const oneClue = [...plainTactics({ mostClues: 1 }), ...LAST_RESORTS];
  const oneClueWins = isWon(playFairly(startOf(test, layout), new Budget(HINT_WORK), oneClue).end);
  return oneClueWins === (difficulty.hardCalls === 0) ? { rows: rowsOf(test.grid, layout) } : undefined;
}

function draft(settings: DelveSettings, roll: Roll): Layout {
  const difficulty = DIFFICULTIES[settings.difficulty];
  const grid = gridOf(difficulty);
  const { monsters } = rulesOf(settings);
  // Gold is guarded by the first kind in the table that is free to kill, and by the first that is not.
  const prey = defined(monsters.find((breed) => priceOf(breed) === 0));
  const foe = defined(monsters.find((breed) => priceOf(breed) > 0));
  const { layout, treasures } = drawGround(difficulty, prey.onGold.repeat(difficulty.caches), roll);

  // Each fight that the board should demand is a gate or, failing that, a guard. One guard always stays prey.
  const [fewest, most] = difficulty.fights;
  let fights = fewest + roll(most - fewest + 1);
  for (let count = 0; count < difficulty.gaps; count++) {
    const gaps = vacancies(grid, layout).filter((at) => isGap(grid, at, (next) => layout[next] === "#"));
    if (gaps.length === 0) break;
    const gap = pickPreferring(roll, gaps, (at) => isGate(grid, layout, at, treasures));
    if (isGate(grid, layout, gap, treasures)) fights--;
    layout[gap] = foe.symbol;
  }
  for (const at of treasures.slice(-Math.min(fights, difficulty.caches - 1))) layout[at] = foe.onGold;

  for (const { onGold, symbol, count } of monsters) {
    const placed = layout.filter((each) => each === onGold || each === symbol).length;
    const wanted = count?.[settings.difficulty] ?? 1;
    for (let more = placed; more < wanted; more++) layout[pick(roll, vacancies(grid, layout))] = symbol;
  }
  return layout;
}

/** Would a monster here stand between the start and some gold or the exit, yet leave the way to the station open? */
function isGate(grid: Grid, layout: Layout, gap: Place, treasures: readonly Place[]): boolean {
  const paths = reach(grid, layout.indexOf("P"), (at) => at !== gap && layout[at] !== "#");
  const isBeyond = (at: Place): boolean => paths.steps(at) === Infinity;
  return !isBeyond(layout.indexOf("S")) && [layout.indexOf("E"), ...treasures].some(isBeyond);
}

/** Moves a monster with no gold, by preference one that the player failed to find. */
function change({ layout, line: { end } }: Trial, roll: Roll): Layout {
  const { grid } = end.board;
  const strays = straysIn(end);
  const from = pickPreferring(roll, strays, (at) => canCall(end, grid, at));
  const otherKind = strays.filter((at) => layout[at] !== layout[from]);
  return swap(layout, from, pick(roll, roll(4) === 0 ? otherKind : vacancies(grid, layout)));
}

function shortfallOf(line: Line, { hardCalls, mostClues, fights }: Difficulty): number {
  const { moves, end } = line;
  const monsters = end.board.truth.filter((tile) => tile.monster).length;
  const clueCounts = callsOf(line).map(({ clues }) => clues.length);
  const opening = moves.filter(({ before }) => before.turns === 0).length - 1;
  const fought = moves.filter(({ move }) => move.type === "finish").length;
  return (
    WEIGHT.unfound * excess(monsters, clueCounts.length) +
    WEIGHT.earlyCall * excess(opening, Math.floor(monsters / OPENING_SHARE)) +
    WEIGHT.hardCall * excess(hardCalls, clueCounts.filter((count) => count > 1).length) +
    (hardCalls > 0 ? WEIGHT.idleQuarter * idleQuarters(clueCounts, monsters) : 0) +
    (clueCounts.includes(mostClues) ? 0 : WEIGHT.hardest) +
    (isWon(end) ? WEIGHT.fight * (excess(fights[0], fought) + excess(fought, fights[1])) : WEIGHT.noWin)
  );
}
