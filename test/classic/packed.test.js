import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { STRAIGHT } from "../../src/core/grid.ts";
import { step } from "../../src/core/step.ts";
import { hint, solve } from "../../src/modes/experts.ts";
import { agreesOn } from "../../src/modes/gold/audit.ts";
import { gold } from "../../src/modes/gold/mode.ts";
import { maze } from "../../src/modes/maze/mode.ts";
import { play } from "../play.js";
import { check } from "../random.js";
import { smallMazes, smallWorlds } from "./worlds.js";

test("Gold's packed form plays as the rules do. If not, teach the rule to `move` in src/modes/gold/packed.ts", () => {
  const lines = fc.array(fc.constantFrom(...STRAIGHT), { minLength: 30, maxLength: 60 });
  check(
    fc.property(smallWorlds, lines, ({ rows, settings }, line) =>
      agreesOn(play("gold", rows, "", settings).state, line),
    ),
    1000,
  );
});

/** Every state that an action may lead to, once for each way that the dice can fall. */
function outcomes(state, action) {
  const results = [];
  for (let script = []; script; ) {
    const sizes = [];
    dice.roll = (n) => script[sizes.push(n) - 1] ?? 0;
    const next = step(state, action).state;
    results.push({ next, chance: sizes.reduce((chance, n) => chance / n, 1) });
    const rolled = sizes.map((_, nth) => script[nth] ?? 0);
    const last = rolled.findLastIndex((value, nth) => value + 1 < sizes[nth]);
    script = last < 0 ? null : [...rolled.slice(0, last), rolled[last] + 1];
  }
  dice.roll = null;
  return results;
}

const dice = vi.hoisted(() => ({ roll: null }));
vi.mock("../../src/core/dice.ts", async (original) => {
  const real = await original();
  return { ...real, pickUp: (given) => (dice.roll ? { roll: dice.roll, rest: () => given } : real.pickUp(given)) };
});

/** The chance that rolling wins, by following the real rules until next to no chance is left in play. */
function plainChance(start) {
  const isTimed = "max-turns" in start.board.settings;
  const keyOf = ({ hero, health, own, tiles, turns }) =>
    JSON.stringify([hero, health, own, tiles.map((tile) => tile.ground), isTimed && turns]);
  const nodes = new Map();
  const nodeOf = (state) => {
    const key = keyOf(state);
    if (!nodes.has(key)) nodes.set(key, { state, wins: Number(state.status === "won"), ways: [] });
    return nodes.get(key);
  };
  const first = nodeOf(start);
  for (const node of nodes.values()) {
    if (node.state.status !== "playing") continue;
    node.ways = outcomes(node.state, node.state.own ? "1" : "ROLL").map(({ next, chance }) => [nodeOf(next), chance]);
  }
  const open = [...nodes.values()].filter(({ ways }) => ways.length > 0).reverse();
  for (let round = 0; round < 600; round++) {
    for (const node of open) node.wins = node.ways.reduce((sum, [to, chance]) => sum + chance * to.wins, 0);
  }
  return first.wins;
}

test("the maze's odds are those of the rules. If not, edit survival.ts and roll-chance.ts in src/modes/maze", () => {
  check(
    fc.property(smallMazes, ({ rows, settings }) => {
      const { state } = play("maze", rows, "", settings);
      expect(solve(state).rollChance).toBeCloseTo(plainChance(state), 6);
    }),
    30,
  );
});

describe("with a rule that it has not been taught", () => {
  afterEach(() => vi.restoreAllMocks());

  function afterEachTurn(mode, rule) {
    const { play } = mode;
    vi.spyOn(mode, "play").mockImplementation((turn, action) => {
      play(turn, action);
      if (turn.state.status === "playing") rule(turn);
    });
  }
  const healsOn = (type) => (turn) => {
    if (turn.events.some((event) => event.type === type)) turn.state.health = turn.state.board.maxHealth;
  };

  // The audit remembers its verdict on the latest settings, so each of these has its own.
  test("Gold's solver and hints do not say that a win is gone", () => {
    afterEachTurn(gold, healsOn("gold"));
    expect(play("gold", "PG.G", "E E E", { health: 3, fatigue: 1 }).view.status).toBe("won");
    const { state, view } = play("gold", "PG.G", "", { health: 3, fatigue: 1 });
    expect(solve(state).winnable).toBeNull();
    expect(hint(view).reason).not.toMatch(/win is gone/);
  });

  test("Gold's solver does not call its line the fastest", () => {
    afterEachTurn(gold, healsOn("defeat"));
    expect(solve(play("gold", "SP.R.R", "", { health: 99 }).state)).toMatchObject({ winnable: true, optimal: false });
  });

  test("Gold's solver notices one that only its own line meets", () => {
    afterEachTurn(gold, (turn) => turn.state.turns === 20 && turn.hurt(1));
    const { state } = play("gold", `P${".".repeat(30)}G`, "", { health: 98 });
    expect(solve(state)).toMatchObject({ winnable: true, optimal: false });
  });

  test("the maze's solver gives no odds, and does not call its line the fastest", () => {
    afterEachTurn(maze, (turn) => turn.hurt(1));
    const { state } = play("maze", "P0M / 000 / 00E");
    expect(solve(state)).toMatchObject({ winnable: true, optimal: false, rollChance: null });
  });
});
