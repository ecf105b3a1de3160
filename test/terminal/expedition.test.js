import { expect, test } from "vitest";
import { expeditionOfPack, openExpedition } from "../../src/app/expeditions.ts";
import { readPack } from "../../src/format/pack.ts";
import { panelLines } from "../../src/terminal/panel.ts";
import { plainText } from "../../src/terminal/text.ts";
import { VIEWS } from "../../src/terminal/views.ts";
import { THRIFTY, twoFloors } from "../app/floors.js";
import { MemoryStore, servicesOn, sit } from "../app/table.js";

const wordsOf = (lines) => lines.map(plainText).join(" ");

async function setOut(pack = twoFloors()) {
  const services = servicesOn(new MemoryStore());
  return sit(undefined, services, await openExpedition(services, expeditionOfPack(readPack(pack))));
}

test("where there is no room for both, what was just said outranks the stairs", async () => {
  const { app, keys } = await setOut();
  const panel = () => wordsOf(panelLines(app, app.session.view, 40, 9, { withHelp: false, withMonsters: false }));
  await keys("o o");
  expect(panel()).toContain("1. Loners: 0 at 15, 9 at 30");
  await keys("h");
  expect(panel()).toContain("An expedition has no hints.");
  expect(panel()).not.toContain("Loners");
});

test("at the stairs, the narrowest panel says what both stairs' habits mean", async () => {
  const withHabits = twoFloors().replace("loners", "loners rivals").replace("a1=5", "a1=5\nhabits: loners pairs");
  const { app, keys } = await setOut(withHabits);
  for (const action of THRIFTY.split(" ")) app.session.play(action);
  const { view } = await keys("escape");
  const panel = wordsOf(panelLines(app, view, 31, 23, { withHelp: false, withMonsters: false }));
  expect(panel).toMatch(/1\. Best haul 9\..*Rivals: No two imps.*2\. Best haul 5\..*Pairs: Each imp/);
});

test("rules that are too long for the window come whole, a page at a time", async () => {
  const { app, keys } = await setOut();
  const { mode, view } = await keys("?");
  const rules = VIEWS.rules(app);
  const pages = [];
  while (app.screen.name === "rules") {
    pages.push(rules.lines(80, 14));
    await rules.press({ character: "space" });
  }
  const text = wordsOf(pages.flatMap((page) => page.slice(0, -1)));
  expect(pages[0]).toHaveLength(14);
  expect(mode.display.rules(view.settings, view).filter((rule) => !text.includes(rule))).toEqual([]);
});
