import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOTS } from "../../src/bots/built-in.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { Tally } from "../../src/bots/tally.ts";
import { deal } from "../../src/modes/experts.ts";
import { MODES } from "../../src/modes/index.ts";
import { play } from "../play.js";

const level = (...game) => play(...game).level;
const always = (answer) => () => () => answer;

describe.each(Object.values(MODES))("in $name", (mode) => {
  const levels = ["a", "b", "c"].map((seed) => deal(mode, seed));

  test("random plays only actions that do something, and the same ones for a seed", () => {
    for (const each of levels) {
      const { ending, actions } = playOut(each, BOTS.random, 40);
      expect(ending === "unfinished" ? actions.length : ending).toBeOneOf([40, "won", "lost"]);
      expect(playOut(each, BOTS.random, 40).actions).toEqual(actions);
    }
  });

  test("expert wins", () => {
    expect(levels.map((each) => playOut(each, BOTS.expert).ending)).toEqual(["won", "won", "won"]);
  });
});

describe("playing a game out", () => {
  test("sets the bot up once, and gives it views with no secret", () => {
    const given = [];
    const shown = (line) => ({
      ...play("gold", "P..L", line).view,
      events: expect.any(Array),
      actions: expect.any(Array),
    });
    const spy = (roll) => {
      given.push(typeof roll);
      return (view) => given.push(view) && "east";
    };
    expect(playOut(level("gold", "P..L"), spy)).toEqual({ ending: "won", turns: 4, health: 90, actions: [..."EEEE"] });
    expect(given).toEqual(["function", ...["", "E", "E E", "E E E"].map(shown)]);
  });

  test("shows what the last action did, the actions that would do something, and the last position", () => {
    const seen = [];
    const look = ({ status, events, actions }) => seen.push([status, events.map(({ type }) => type), actions]);
    const answers = ["N", "E", "E"];
    playOut(level("gold", "P.G"), () => Object.assign((view) => look(view) && answers.shift(), { end: look }));
    expect(seen).toEqual([
      ["playing", [], ["E"]],
      ["playing", [], ["E"]],
      ["playing", ["step"], ["E", "W"]],
      ["won", ["step", "gold", "end"], []],
    ]);
  });

  test.each([{}, "5", -1, 1.5, Number.NaN, null])("refuses %s as the most actions", (most) => {
    expect(() => playOut(level("gold", "P.G"), BOTS.random, most)).toThrow(/whole number/);
  });

  test("refuses what is no bot", () => {
    expect(() => playOut(level("gold", "P.G"), "expert")).toThrow(/not a bot/);
  });

  test("takes a number as a guess", () => {
    const guesser = () => (view) => (view.fight ? 2 : "E");
    expect(playOut(level("maze", "PM / 0E"), guesser, 2).actions).toEqual(["E", "2"]);
  });

  test("leaves a game unfinished when the bot only bumps", () => {
    expect(playOut(level("gold", "P.G"), always("N"))).toMatchObject({ ending: "unfinished", actions: [] });
  });

  test.each(Object.entries(BOTS))("is no error for %s when the hero is walled in", (_name, bot) => {
    expect(playOut(level("gold", "P#G"), bot, 50).ending).toBe("unfinished");
  });

  test.each([
    [always("ROLL"), /"ROLL" is no action/],
    [always(undefined), /returned undefined/],
    [always(["E"]), /type object/],
    [() => async () => "E", /cannot be async/],
    ...[0, -1, 0.5, undefined, "six", Number.POSITIVE_INFINITY].map((sides) => [
      (roll) => () => roll(sides),
      /cannot be rolled/,
    ]),
    [() => "E", /set-up returned a value of type string/],
  ])("names what is wrong with nonsense %#", (bot, message) => {
    const { ending, error } = playOut(level("gold", "P.G"), bot);
    expect([ending, error.message]).toEqual(["error", expect.stringMatching(message)]);
  });
});

describe("a tally", () => {
  const tallied = (games) => {
    const tally = new Tally();
    for (const game of games) tally.add(game);
    return tally;
  };
  const ended = (ending, count) => Array(count).fill({ ending, turns: 1, health: 1 });
  const games = fc.array(
    fc.record({ ending: fc.constantFrom("won", "lost", "unfinished", "error"), turns: fc.nat(500), health: fc.nat(9) }),
  );

  test.each([
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [29, 29, 0.883, 1],
  ])("gives Wilson's interval for %i wins in %i", (wins, all, low, high) => {
    const { winRate, interval } = tallied([...ended("won", wins), ...ended("lost", all - wins)]).report();
    expect([winRate, ...interval]).toEqual([wins / all, expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  });

  test("counts errors against the win rate, but leaves them out of the means", () => {
    const report = tallied([...ended("error", 3), { ending: "won", turns: 7, health: 40 }]).report();
    expect(report).toMatchObject({ games: 4, errors: 3, winRate: 0.25, turns: { mean: 7 }, health: { mean: 40 } });
  });

  test("puts each game in the one bar that holds its value", () => {
    fc.assert(
      fc.property(games, (all) => {
        const turns = all.filter((game) => game.ending !== "error").map((game) => game.turns);
        const { histogram } = tallied(all).report().turns;
        expect(histogram.length).toBeLessThanOrEqual(10);
        expect(histogram.reduce((sum, bar) => sum + bar.count, 0)).toBe(turns.length);
        for (const bar of histogram) expect(turns.filter((n) => n >= bar.from && n <= bar.to)).toHaveLength(bar.count);
      }),
    );
  });

  test("reports the same however the games are shared out", () => {
    fc.assert(
      fc.property(games, games, (some, others) => {
        const merged = tallied(others);
        merged.merge(tallied(some));
        expect(merged.report()).toEqual(tallied([...some, ...others]).report());
      }),
    );
  });
});
