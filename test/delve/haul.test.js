import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.ts";
import { pick, rollFor } from "../../src/core/dice.ts";
import { Game } from "../../src/core/game.ts";
import { replay } from "../../src/core/step.ts";
import { viewOf } from "../../src/core/view.ts";
import { dealFloor } from "../../src/modes/delve/expedition/floors.ts";
import { prospectsOf, reckon } from "../../src/modes/delve/expedition/reckoning.ts";
import { appraise } from "../../src/modes/delve/expedition/worths.ts";
import { cutOffBy } from "../../src/modes/delve/last-gold.ts";
import { delve } from "../../src/modes/delve/mode.ts";
import { collect, walk } from "../../src/modes/delve/plans.ts";
import { referee } from "../../src/modes/delve/referee/referee.ts";
import { bestRaid } from "../../src/modes/delve/solver/haul.ts";
import { imagineTruth } from "../../src/modes/delve/solver/imagine.ts";
import { actionsOf } from "../../src/modes/delve/solver/raid.ts";
import { solve } from "../../src/modes/experts.ts";
import { play, tile } from "../play.js";
import { check } from "../random.js";
import { winsFrom } from "./every-move.js";
import { auditLine } from "./turning-points.js";

const floor = (board, gems, more, actions = "") => play("delve", board, actions, { depth: 6, floor: 2, gems, ...more });

const strew = (rows, cells, roll) =>
  rows.map((row) => row.replaceAll("?", () => cells.splice(roll(cells.length), 1)[0]));

/** Puts a gem under each stray monster, and gives the position with all of them asleep. */
function withGems(rows, roll) {
  const strays = rows.flatMap((each, y) => [...each.matchAll(/\d/g)].map(({ index }) => "abcde"[index] + (y + 1)));
  if (strays.length === 0) return undefined;
  const gems = strays.map((name) => `${name}=${1 + roll(9)}`).join(" ");
  return imagineTruth(floor(rows, gems, { "start-health": 5 * (1 + roll(12)) }).start);
}

function bestEnd(known) {
  const raid = bestRaid(known, new Budget(Infinity));
  return raid && replay(known, actionsOf(raid));
}

test("the best haul, and the most health left with it, are those of a search of every move", () => {
  let choices = 0;
  const agrees = (seed) => {
    const roll = rollFor("hauls", `${seed}`);
    const cells = [..."ES", ...Array.from({ length: 6 }, () => pick(roll, [..."..#2233RI4"]))];
    const rows = strew(["P.??", "..??", "????"], cells, roll);
    const known = withGems(rows, roll);
    if (!known) return;
    const rank = (end) => 1000 * viewOf(end).haul + end.health;
    const end = bestEnd(known);
    expect(end ? rank(end) : -1, `${rows} ${known.health}`).toBe(Math.max(-1, ...[...winsFrom(known)].map(rank)));
    if (end?.tiles.some(({ gem }) => gem)) choices++;
  };
  check(fc.property(fc.nat(), agrees), 25);
  expect(choices).toBeGreaterThan(0);
});

test("the gold waits if the exit is a way round a fight to the station", () => {
  const known = imagineTruth(floor("P.I2 / ..ES / ..4#", "d1=6 c3=8", { "start-health": 40 }).start);
  expect(viewOf(bestEnd(known))).toMatchObject({ status: "won", haul: 14, health: 5 });
});

test("par takes each floor's best haul, and thrift can beat it", () => {
  const first = floor("P.2 / ..# / E.#", "c1=1", { floor: 1, "start-health": 30 }).level;
  const second = floor("P.4 / ..# / E.#", "c1=9").level;
  expect(reckon([first, second], 45, [30, 50])).toEqual({ par: 1, most: 9, bests: [1, 0] });
  expect(prospectsOf(second, 40)).toEqual([
    { health: 45, least: 41, haul: 0 },
    { health: 75, least: 71, haul: 9 },
  ]);
});

test("a gem that is taken on the way to the last monster stays on the floor, at its worth", () => {
  const game = floor("P.1.2.E", "c1=3 e1=5", {}, "L:c1 E E R:e1");
  expect(game.view.haul).toBe(3);
  expect(appraise(game.state, rollFor("worths", "")).gems).toEqual(["c1=3", expect.stringMatching(/^e1=\d$/)]);
});

describe("a question on a floor", () => {
  const warningOf = (game, name) => {
    const { actions, question } = delve.controls.walk(game.view, tile(game, name).at);
    return referee.warning(game.view, actions, question);
  };

  test("says if the fight leaves too little for the gold", () => {
    const withHealth = (health) => floor("P.2 / ..# / E.R", "c1=5", { "start-health": health }, "R:c1 R:c3");
    expect(warningOf(withHealth(50), "c1")).toBe("That leaves too little for the gold.");
    expect(warningOf(withHealth(55), "c1")).toBeUndefined();
    expect(warningOf(withHealth(50), "c3")).toBeUndefined();
  });

  test("judges gold in the dark from the view alone", () => {
    for (const rest of ["E.R.1", "E.L.2"]) {
      const game = floor(`P.2## / ..### / ..### / ${rest}`, "c1=5", { "start-health": 50 }, "R:c1");
      expect(warningOf(game, "c1")).toBe("That may leave too little for the gold in the dark.");
    }
  });
});

test.each([
  ["P.R.1E", "", undefined],
  ["PE..L", "E", "The exit opens once you have all the gold. Some is left on e1."],
  ["P.R.1E / ####.1", "R:c1", "Nothing can be proved. Fight for light."],
  ["EP.#.. / ###2.1", "R:d2", "Nothing can be proved."],
  [
    "###...### / ..#...#.. / P.L...R.E / ..#...#.. / ###...###",
    "R:c3",
    "Nothing can be proved. The little monster on c3 is awake, and hits as you come. Fight it for light, or undo.",
  ],
])("on %s after %s, the game's notice is %s", (board, actions, notice) => {
  expect(referee.notice(play("delve", board, actions, { depth: 5 }).view)).toBe(notice);
});

test("Collect leaves the last gold if the cheaper way to a gem lies over the exit", () => {
  const game = floor("P.L# / .... / #2#E / #..3 / #2##", "b5=5", {}, "L:c1 R:b3 E:d3 I:d4 E:c4 R:b5");
  expect(game.view.hidden).toMatchObject({ little: 0, bad: 0, imp: 0 });
  const { actions, question } = collect(game.view);
  expect(question.text).toBe("Take the last gold? The exit would then end the game on your way to b5.");
  expect(game.view.tiles[question.at].name).toBe("c1");
  expect(actions).toEqual(["E", "E"]);
});

test("the last gold asks wherever taking it lowers the best haul", { tags: "slow" }, () => {
  let losses = 0;
  const asksIfItCosts = (seed) => {
    const roll = rollFor("last gold", `${seed}`);
    const cells = [..."ES", ...Array.from({ length: 13 }, () => pick(roll, [..."....##2233"]))];
    const rows = strew(["P.L??", "..???", "?????", "?????"], cells, roll);
    const known = withGems(rows, roll);
    if (!known) return;
    const [before, after] = [known, replay(known, ["E", "E"])].map(bestEnd).map((end) => (end ? viewOf(end).haul : -1));
    if (after >= before) return;
    losses++;
    const view = viewOf(known);
    expect(cutOffBy(view, view.tiles[2]), `${rows} ${known.health}`).not.toEqual([]);
  };
  check(fc.property(fc.nat(), asksIfItCosts), 300);
  expect(losses).toBeGreaterThan(0);
});

test.each([
  ["one of two fights", "L33E## / ..2..# / ..4.3# / P.####", "c1=5 e3=5", ["c1", "e3"]],
  ["the station", "L..E.3 / ..S..# / P.####", "f1=5", ["f1"]],
])("the last gold asks if the way round the exit costs %s", (_, board, gems, cutOff) => {
  const view = viewOf(imagineTruth(floor(board, gems).start));
  expect(cutOffBy(view, view.tiles[0]).map(({ name }) => name)).toEqual(cutOff);
});

test("a walk goes round the last gold, if taking it would shut the hero off from a gem", () => {
  const game = play("delve", "P.L..E2 / .....##", "L:c1 R:g1", { depth: 5, gems: "g1" });
  for (const action of walk(game.view, tile(game, "e1").at).actions) game.play(action);
  expect(game.view).toMatchObject({ hero: tile(game, "e1").at, gold: 0 });
});

test("no walk ends in the dark, where its price is not known", () => {
  const game = play("delve", "P...2. / ..L... / ..LS.. / ..L#RE", "L:c2 L:c3 L:c4");
  expect(walk(game.view, tile(game, "d3").at)).toEqual({
    actions: [],
    remark: "The station on d3 is still in the dark.",
  });
});

test("the last gold asks if the only other way to a gem is through a sleeper", () => {
  const game = floor("2.P..E.L / ####2..#", "a1=5", {}, "R:e2");
  expect(cutOffBy(game.view, tile(game, "h1")).map(({ name }) => name)).toEqual(["a1"]);
});

test.each([
  ["a floor", { floor: 2, gems: "i1=5" }],
  ["any board with gems", { gems: "i1" }],
])("on %s, the last gold asks although the exit lies behind a fight", (_, settings) => {
  const game = play("delve", "L.P.2.E.1 / ##.#####. / ##..2....", "R:e1 R:e3", { depth: 6, ...settings });
  expect(cutOffBy(game.view, tile(game, "a1")).map(({ name }) => name)).toEqual(["i1"]);
});

describe("a gold that would leave only gold in the way to the exit", () => {
  const board = (actions) => play("delve", "R.P.L.E.1", `R:a1 L:e1 ${actions}`, { depth: 6, gems: "i1" });

  test("is left by a fight, and a step onto it asks", () => {
    const game = board("");
    for (const action of walk(game.view, tile(game, "a1").at).actions) game.play(action);
    expect(tile(game, "a1")).toMatchObject({ monster: null, gold: true });
    expect(walk(game.view, tile(game, "a1").at).question.text).toBe(
      "Take the gold? The exit would then end the game on your way to i1.",
    );
  });

  test("is left by Collect, which takes the other", () => {
    const game = board("W W W");
    for (const action of collect(game.view).actions) game.play(action);
    expect(game.view.tiles.filter(({ gold }) => gold).map(({ name }) => name)).toEqual(["a1"]);
  });

  test("is harmless if the other lies beyond the exit", () => {
    const game = play("delve", "L.P.E.L.1", "L:a1", { depth: 6, gems: "i1" });
    expect(cutOffBy(game.view, tile(game, "a1"))).toEqual([]);
  });
});

test("gold beyond the exit is collected first, and asked about if it is the last", () => {
  const game = floor("2.P.E.L", "a1=5", {}, "R:a1 E:e1 L:g1");
  expect(delve.controls.walk(game.view, tile(game, "g1").at).question.text).toContain("on your way to a1");
  expect(delve.controls.commands(game.view.settings)[0].plan(game.view).question.text).toContain("on your way to a1");

  const two = floor("2.L.P.E.L", "a1=5", {}, "L:c1 R:a1 E:g1 L:i1");
  const { view } = floor(
    "2.L.P.E.L",
    "a1=5",
    {},
    [...two.actions, ...delve.controls.commands(two.view.settings)[0].plan(two.view).actions].join(" "),
  );
  expect(view).toMatchObject({ status: "playing", gold: 2, x: 2 });
});

test.each([1, 2, 3, 4, 5])(
  "floor %i is won from any health on arrival, and needs its ideas",
  { tags: "slow" },
  (number) => {
    const level = dealFloor("test", number, 0);
    for (const health of number === 1 ? [100] : [41, 70, 100]) {
      const newGame = () => new Game({ ...level, settings: { ...level.settings, "start-health": health } });
      const audited = auditLine(newGame, solve(newGame().start).actions);
      expect(audited).toMatchObject({ isWon: true, isProved: true, needsHabits: true });
      if (number <= 2) expect(audited.hasFightForLight).toBe(true);
    }
    expect(level.lists.gems).toHaveLength([4, 5, 7, 7, 7][number - 1]);
    expect(level.rows.join("").includes("S")).toBe(number > 1);
  },
);

test("no finish is offered that would run out of turns", () => {
  const lineWithin = (limit) =>
    referee.finishingLine(play("delve", "P.L.E", "L:c1", { depth: 2, "max-turns": limit }).view);
  expect([4, 3].map(lineWithin)).toEqual([["E", "E", "E", "E"], undefined]);
});
