import { describe, expect, test } from "vitest";
import { listedBindings } from "../../src/app/keys/key-help.ts";
import { CAMPAIGN } from "../../src/app/packs/built-in.ts";
import { shareText } from "../../src/app/share.ts";
import { readGame } from "../../src/format/read.ts";
import { solve } from "../../src/modes/experts.ts";
import { parOf, starsOf } from "../../src/modes/stars.ts";
import { lastDoubtOf } from "../../src/play/calls.ts";
import { logOf } from "../../src/play/log.ts";
import { GREEDY, THRIFTY } from "./floors.js";
import { MemoryStore, servicesOn, sit } from "./table.js";

const deep = (board, actions, header = "") =>
  readGame(`mode: delve\ndepth: 5\n${actions && `actions: ${actions}\n`}${header}\n${board}`);
const earned = (game) => starsOf(game, parOf(game, solve(game.start))).map(({ isEarned }) => isEarned);

describe("a lucky call", () => {
  /** Both clues touch both c1 and c2. */
  async function guess() {
    const table = sit(deep("P.1..L\n.....E", ""));
    await table.app.run(() => table.app.session.play("L:c1"));
    return table;
  }

  test("is told at once, and costs no health", async () => {
    const { session } = (await guess()).app;
    expect([logOf(session)[0].text, session.view.health]).toEqual([
      expect.stringContaining("Right, but that was a guess"),
      100,
    ]);
  });

  test("has another board that fitted one press away", async () => {
    const { app, keys } = await guess();
    const { game } = await keys("=");
    const { called, monsters, text } = lastDoubtOf(game);
    expect([app.screen.name, called, monsters.has(called), monsters.size]).toEqual(["doubt", 2, false, 2]);
    expect(text).toContain("This board fits all that you could see");
  });

  test("loses the second star, and has a square of its own", async () => {
    const { app, keys } = await guess();
    await app.run(() => app.session.play("L:f1"));
    const { game } = await keys("f");
    expect(earned(game)).toEqual([true, false, true]);
    expect(shareText(game, null, String)).toContain("\n🟦🟩\nWon with 1 guess. Calls: 1 right, 1 lucky.");
  });
});

test.each([
  [GREEDY, 40, true],
  [THRIFTY, 40, false],
  [THRIFTY, 20, true],
])("the third star is for the best haul that can be paid for: %s from %i health", (line, health, isEarned) => {
  expect(earned(deep("2.P.L.E", line, `gems: a1=3\nstart-health: ${health}\n`))).toEqual([true, true, isEarned]);
});

describe("Finish", () => {
  test("fights for what is left and wins, once no choice remains", async () => {
    const { view } = await sit(deep("2.P.L.E", "R:a1 L:e1", "gems: a1=3\n")).keys("f");
    expect(view).toMatchObject({ status: "won", haul: 3, health: 75 });
  });

  test("leaves it to the player whether to buy a gem on a floor", async () => {
    const { view } = await sit(deep("2.P.L.E", "R:a1 L:e1", "gems: a1=3\nfloor: 1\n")).keys("f");
    expect(view).toMatchObject({ status: "playing", gold: 1, health: 100 });
  });
});

test("the campaign's first level lists only the controls that it needs, and the ninth lists them all", async () => {
  const services = servicesOn(new MemoryStore());
  const campaign = await services.shelf.open(CAMPAIGN);
  const LATER = ["collect", "redo", "restart", "pencil", "hold-pencil"];
  const listedOn = (index) => {
    const ids = listedBindings(sit(undefined, services, campaign.open(index)).app).map(({ id }) => id);
    return LATER.filter((id) => ids.includes(id));
  };
  expect([0, 4, 8].map(listedOn)).toEqual([[], ["collect"], LATER]);
});
