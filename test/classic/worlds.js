import fc from "fast-check";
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

/** Small enough for exhaustive search, and harsh enough that health matters. */
export const smallWorlds = fc.record({
  rows: fc
    .tuple(some([4, 4], [5, 3], [8, 2], [12, 1]), fc.array(some(..."LRRG12SS##"), { maxLength: 5 }), some(..."LRG"))
    .chain(([[width, height], pieces, cache]) => {
      const tiles = [...["P", cache, ...pieces].join("").padEnd(width * height, ".")];
      const cut = (order) => order.join("").match(new RegExp(`.{${width}}`, "g"));
      return fc.shuffledSubarray(tiles, { minLength: tiles.length }).map(cut);
    }),
  settings: fc.record({
    health: some(30, 55, 60, 100),
    fatigue: some(0, 0, 5, 10),
    shield: some(0, 0, 5, 10),
    "little-strikes": some(1, 1, 2),
    "bad-strikes": some(1, 2, 2, 4),
  }),
});
