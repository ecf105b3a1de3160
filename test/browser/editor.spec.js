import { fromLink, readPack } from "../../src/index.ts";
import { violationsOn } from "./axe.js";
import { expect, PHONE, playerOf, test } from "./game.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function startEditor(game, from, file) {
  await game.open(file);
  await game.menu("Make a level");
  await game.button(from).click();
  const verdict = game.page.getByRole("region", { name: "Verdict" });
  await verdict.waitFor();
  return verdict;
}

async function copiedLink(game) {
  await game.button("Share").click();
  await game.button("Copy link").click();
  await expect(game.dialog).toContainText("Link copied.");
  await expect(game.dialog).toContainText("open only on a computer that is running Goldmaze");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a blank board becomes a link that plays in a fresh profile", async ({ game, browser }) => {
    const verdict = await startEditor(game, "Blank Delve");
    const paint = async (brush, tile) => {
      await game.button(brush).tap();
      await game.tile(tile).tap();
    };
    await expect(verdict).toHaveText("The board has no hero. The board has no exit.");
    await expect(game.button("Try")).toBeDisabled();
    await paint("You (P)", "c3");
    await game.tile("a1").tap();
    await expect(verdict).toHaveText("The board has no exit.");
    await paint("Exit (E)", "g1");
    await paint("Little monster, gold (L)", "d1");
    await expect(verdict).toHaveClass(/good/);
    await game.button("Level").tap();
    await game.page.getByLabel("Title").fill("<b>One & only</b>");
    await game.button("Close").tap();
    expect(await violationsOn(game.page)).toEqual([]);

    const link = await copiedLink(game);
    const friend = playerOf(await (await browser.newContext()).newPage());
    await friend.page.goto(link);
    await expect(friend.page.getByText("<b>One & only</b>").first()).toBeVisible();
    await friend.tile("d1").click();
    await friend.page
      .getByRole("group", { name: "What is on d1?" })
      .getByRole("button", { name: "Little", exact: true })
      .click();
    // The editor starts at depth 2, where a little monster flees and costs no strike.
    await friend.keys("d d d d d d");
    await expect(friend.dialog).toContainText("You win!");
  });
});

test("the right button erases, a drag of it is one undo, and the piece stays in hand", async ({ game, page }) => {
  await startEditor(game, "The board in play", "PGGGG");
  const gold = page.getByRole("gridcell", { name: /gold/ });
  await game.button("Wall (#)").click();
  await game.tile("b1").click({ button: "right" });
  await expect(gold).toHaveCount(3);
  await game.tile("c1").hover();
  await page.mouse.down({ button: "right" });
  await game.tile("e1").hover();
  await page.mouse.up({ button: "right" });
  await expect(gold).toHaveCount(0);
  await game.button("Undo").click();
  await expect(gold).toHaveCount(3);
  await game.tile("b1").click();
  await expect(game.tile("b1")).toHaveAccessibleName("b1, wall");
});

test("by keyboard alone: draw, undo, try the level and come back", async ({ game }) => {
  const verdict = await startEditor(game, "Blank Battle for Gold");
  // A British Mac has # under Option.
  await game.keys("p ArrowRight ArrowRight Alt+# ArrowRight g");
  await expect(verdict).toHaveText("It can be won in 5 turns, and no fewer.");
  await game.keys("ArrowLeft Delete");
  await expect(verdict).toHaveText("It can be won in 3 turns, and no fewer.");
  await game.keys("Control+z");
  await expect(verdict).toHaveText("It can be won in 5 turns, and no fewer.");

  await game.button("Try").press("Enter");
  await game.button("Edit").waitFor();
  await game.keys("s");
  await game.isOn("a2");
  await game.button("Edit").press("Enter");
  await game.isOn("a1");
  await game.keys("Control+y");
  await expect(verdict).toContainText("3 turns");

  await game.button("Try").press("Enter");
  await game.button("Edit").waitFor();
  await game.keys("d d d");
  await game.button("Back to the editor").press("Enter");
  await expect(verdict).toContainText("3 turns");
});

test("a drag is one undo, resizing by typing loses nothing, and a draft outlives a reload", async ({ game }) => {
  const verdict = await startEditor(game, "The board in play", "P...\n....\n...G");
  await game.button("Wall (#)").click();
  await game.tile("c1").hover();
  await game.page.mouse.down();
  for (const name of ["c2", "c3"]) await game.tile(name).hover();
  await game.page.mouse.up();
  await expect(verdict).toHaveText("It cannot be won.");
  await game.button("Undo").click();
  await expect(verdict).toContainText("5 turns");

  await game.button("Level").click();
  await game.page.getByLabel("Width").fill("1");
  await game.page.getByLabel("Width").fill("12");
  await game.page.reload();
  await game.button("Close").click();
  await game.button("Leave the editor").click();
  await game.menu("Make a level");
  await game.dialog.getByRole("button", { name: /1 level/ }).click();
  await expect(game.tile("d3")).toHaveAccessibleName("d3, gold");
  await expect(game.tile("l3")).toBeVisible();
});

test("levels are put in order, and an unfinished one is named and not shared", async ({ game }) => {
  const verdict = await startEditor(game, "The board in play", "title: Out\n\nPM\n0E");
  await expect(verdict).toContainText("Rolls and blind guesses win");
  await game.button("Pack").click();
  await game.button("Blank Battle for Gold").click();
  await game.button("Pack").click();
  await game.button("Move up 2. Battle for Gold").click();
  await game.button("Close").click();
  await game.button("Share").click();
  await game.button("Copy link").click();
  await expect(game.dialog).toContainText("Level 1: The board has no hero.");
  await game.button("Close").click();
  await expect(game.dialog).toHaveAccessibleName("Share");
  await game.button("Close").click();
  await game.board.focus();
  await game.keys("p ArrowDown g");
  const { levels } = readPack(fromLink(await copiedLink(game)));
  expect(levels.map((level) => level.view.mode)).toEqual(["gold", "maze"]);
});

test("an unfair Delve shows where reasoning stops, and Make it fair shows what it moved", async ({ game }) => {
  const verdict = await startEditor(game, "The board in play", "P.1...E\n.......\n21....L");
  await game.button("Really bad monster (2)").click();
  await game.tile("c2").click();
  await expect(verdict).toHaveClass(/bad/);
  await expect(game.page.locator(".unreached").first()).toBeVisible();
  await game.button("Make it fair").click();
  await expect(verdict).toHaveClass(/good/);
  await expect(verdict).toContainText(/Changed \d+ tiles?: /);
  await expect(game.page.locator(".unreached")).toHaveCount(0);
  await expect(game.tile("g3")).toHaveAccessibleName(/gold/);
});

test("worths are typed and tapped, habits are ticked, and an expedition keeps its rest", async ({ game, page }) => {
  const verdict = await startEditor(game, "The board in play", "mode: delve\ndepth: 5\ngems: c1 e1\n\nP.1.1.E");
  await game.keys("ArrowRight ArrowRight = Shift 4");
  await expect(verdict).toContainText("The best haul is 5 of 5.");
  await game.button("Worth 9").click();
  await game.tile("e1").click();
  await expect(verdict).toContainText("The best haul is 13 of 13.");
  // These two zoom the page.
  await game.keys("Control+= Control+0");
  await expect(game.tile("e1")).toHaveAccessibleName(/9/);
  await game.keys("= 0");
  await expect(verdict).not.toContainText("haul");
  await game.keys("Control+z");

  await game.button("Level").click();
  await page.getByLabel(/^Loners/).check();
  await game.dialog.getByLabel(/^Floor/).fill("1");
  expect(await violationsOn(page)).toEqual([]);
  await game.button("Close").click();
  await expect(verdict).toContainText("It does not need the habit loners.");
  await game.button("Pack").click();
  await page.getByLabel(/^Rest/).fill("15");
  await game.button("A copy of this one").click();
  const file = fromLink(await copiedLink(game));
  expect(file).toMatch(/^rest: 15\n.*habits: loners\nfloor: 1\ngems: c1=4 e1=9\n/s);
});

test("the Settings dialog deals with the habits that are ticked, and offers no floor", async ({ game, page }) => {
  await game.open("mode: delve\ndepth: 2\nfloor: 2\n\nP.L.E");
  await game.menu("Settings");
  await page.getByLabel(/^Pairs/).check();
  await expect(game.dialog.getByLabel(/^Floor/)).toHaveCount(0);
  await game.button("Start").click();
  await expect(page.getByLabel(/^Pairs/)).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel(/^Pairs/).press("Space");
  await page.getByLabel(/^Loners/).press("Space");
  await game.button("Start").press("Enter");
  await expect(game.dialog).toBeHidden();
  expect(readPack(await game.download()).levels[0].view.settings.habits).toBe("loners");
});

test("to open the board in play counts as a hint", async ({ game }) => {
  await startEditor(game, "The board in play", "mode: delve\n\nP.L.E");
  await game.button("Leave the editor").click();
  await game.button("Hint").waitFor();
  expect(readPack(await game.download()).levels[0].hints).toBe(1);
});
