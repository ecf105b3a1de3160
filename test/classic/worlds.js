import fc from "fast-check";
import { symbolsOf } from "../../src/core/pieces.ts";
import { widest } from "../../src/core/settings.ts";
import { step } from "../../src/core/step.ts";
import { viewOf } from "../../src/core/view.ts";
import { deal, hint } from "../../src/modes/experts.ts";
import { MODES } from "../../src/modes/index.ts";

export const seeds = (count) => Array.from({ length: count }, (_, nth) => String(nth));

/** The first state of a new board. */
export function dealt(seed, changes = {}, name = "gold") {
  const level = deal(MODES[name], seed, changes);
  const start = MODES[name].start(level);
  // With its rows, for tests to count in and to print.
  return { ...start, board: { ...start.board, rows: level.rows } };
}

/** The state in which the hints run out. Coming to one position twice would mean that they never do. */
export function followHints(start) {
  const seen = new Set();
  for (let state = start; ; ) {
    const { action } = hint(viewOf(state));
    if (action === null) return state;
    const next = step(state, action).state;
    if (next.tiles !== state.tiles) seen.clear();
    const key = `${next.hero} ${next.health} ${next.fight?.at}`;
    if (seen.has(key)) throw new Error(`The hints go in circles on ${start.board.rows?.join(" / ")}`);
    seen.add(key);
    state = next;
  }
}

const some = (...values) => fc.constantFrom(...values);

/** Boards of one of these sizes, with the pieces that they must have, and any others of the mode's table. */
function boards(mode, sizes, musts, mostOthers) {
  const pieces = mode.pieces(widest(mode.settings));
  const others = symbolsOf(pieces).filter(
    (symbol) => !Object.values(pieces).some((p) => p.single && p.symbol === symbol),
  );
  return fc
    .tuple(some(...sizes), some(...musts), fc.array(some(...others), { maxLength: mostOthers }))
    .chain(([[width, height], must, extra]) => {
      const tiles = [...(must + extra.join("")).padEnd(width * height, pieces.floor.symbol)];
      const cut = (order) => order.join("").match(new RegExp(`.{${width}}`, "g"));
      return fc.shuffledSubarray(tiles, { minLength: tiles.length }).map(cut);
    });
}

/** Every setting of a mode's rules: one of the values given, or else its default or a small one. */
function settingsOf(mode, given) {
  const values = Object.entries(mode.settings)
    .filter(([name, { dealsOnly }]) => !dealsOnly && name !== "help")
    .map(([name, { initial, bounds, choices }]) => {
      const small = choices ?? (bounds ? [bounds[0], bounds[0] + 1, bounds[0] + 3] : [1, "1-2"]);
      return [name, some(...(given[name] ?? [initial, initial, ...small]))];
    });
  return fc.record(Object.fromEntries(values));
}

/** Small enough for exhaustive search, and harsh enough that health matters. */
export const smallWorlds = fc.record({
  rows: boards(
    MODES.gold,
    [
      [4, 4],
      [5, 3],
      [8, 2],
      [12, 1],
    ],
    ["PL", "PR", "PG", "PRS", "PLS"],
    5,
  ),
  settings: settingsOf(MODES.gold, {
    health: [30, 55, 60, 100],
    fatigue: [0, 0, 5, 10],
    shield: [0, 0, 5, 10, 25],
    "max-turns": [0, 0, 0, 4, 9, 14],
  }),
});

export const smallMazes = fc.record({
  rows: boards(
    MODES.maze,
    [
      [3, 3],
      [4, 4],
    ],
    ["PEM"],
    2,
  ),
  settings: settingsOf(MODES.maze, { "max-turns": [0, 0, 1, 3, 6] }),
});
