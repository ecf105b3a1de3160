// The stack of screens, as the browser's Back, Forward, reload and bookmarks see it.

import { drawn, expect, playerOf, test } from "./game.js";

const home = (page) => page.getByRole("button", { name: /^(Begin|Go on with) The Descent/ });
const isAt = (page, address) => expect.poll(() => new URL(page.url()).hash).toMatch(address);

test("a first visit lands on the home screen, and a return visit goes on where it was", async ({ game, page }) => {
  await page.goto(game.address);
  await home(page).click();
  await expect(game.messages).toContainText("1/62");
  await game.keys("d");
  await game.open();
  await game.isOn("b3");
  await page.goBack();
  await expect(home(page)).toContainText("Go on");
  await page.goto("about:blank");
  await page.goto(game.address);
  await expect(home(page)).toBeVisible();
});

test("Back, Forward and reload go through the dialogs, and closing one leaves no entry behind", async ({
  game,
  page,
}) => {
  await game.open("P..G");
  await game.menu("Packs of levels");
  await game.dialog.getByRole("button", { name: "The Descent" }).click();
  await isAt(page, /^#\/game\/\w+\/packs\/map\/descent$/);
  await page.reload();
  await expect(game.dialog).toHaveAccessibleName("The Descent");
  await page.goBack();
  await expect(game.dialog).toHaveAccessibleName("Packs of levels");
  await page.goForward();
  await expect(game.dialog).toHaveAccessibleName("The Descent");
  await game.keys("Escape");
  await expect(game.dialog).toHaveAccessibleName("Packs of levels");
  await game.button("Close").click();
  await isAt(page, /^#\/game\/\w+$/);
  await page.goBack();
  await expect(home(page)).toBeVisible();
  await page.goForward();
  await game.isOn("a1");
});

test("the editor and its trial survive a reload, and n does not lose the way back", async ({ game, page }) => {
  await game.open("P..G");
  await game.menu("Make a level");
  await game.button("The board in play").click();
  await isAt(page, /editor/);
  await page.reload();
  await game.button("Try").click();
  await isAt(page, /trial/);
  await page.reload();
  await game.isOn("a1");
  await game.keys("n d");
  await game.isOn("b1");
  await game.button("Edit").click();
  await game.button("Leave the editor").click();
  await game.isOn("a1");
});

test("a bookmark of a game opens it, and says so where it is not saved", async ({ game, page, browser }) => {
  await game.open("P..G");
  await game.keys("d");
  const bookmark = page.url();
  await game.open("P.G");
  await page.goto(bookmark);
  await game.isOn("b1");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(bookmark);
  await expect(elsewhere.getByRole("dialog")).toContainText("not saved on this device");
  await elsewhere.close();
});

test("a move is saved before the page is drawn again", async ({ game, page }) => {
  await game.open("P..G");
  const saved = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    return Object.values(localStorage).join();
  });
  expect(saved).toContain("actions: E");
});

test("a screen that cannot be fetched blames the connection, and leaves the player where they were", async ({
  page,
  address,
}) => {
  await page.goto(address);
  await home(page).waitFor();
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Make a level" }).click();
  await expect(page.getByRole("dialog")).toContainText("Check the connection");
  await page.keyboard.press("Escape");
  await expect(home(page)).toBeVisible();
});

for (const [title, raise] of [
  ["That did not work", (game) => game.upload("Open a game file", "P.G\nP")],
  ["Copy this", (game) => game.menu("Copy link to board")],
]) {
  test(`Back closes the message "${title}" and no more, and Forward does not bring it again`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await game.open("P..G");
    await raise(game);
    await expect(game.dialog).toHaveAccessibleName(title);
    await page.goBack();
    await expect(game.dialog).toHaveAccessibleName("Menu");
    await page.evaluate(async () => {
      const traversal = () => new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      history.forward();
      await traversal();
      // The page finds nothing to show there, and goes back.
      await traversal();
    });
    await page.goBack();
    await expect(game.dialog).toHaveCount(0);
    await game.isOn("a1");
  });
}

test("Back from a message over the home screen stays on the site", async ({ game, page }) => {
  await page.goto(`${game.address}#/nowhere`);
  await expect(game.dialog).toContainText("no screen called");
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await expect(home(page)).toBeVisible();
});

test("Back leaves a game whose question is open, and does not say yes", async ({ game, page }) => {
  await game.open("mode: delve\n\nP..R.E");
  await game.keys("d d");
  await game.button("Step").waitFor();
  await page.goBack();
  await home(page).waitFor();
  await page.goForward();
  await game.isOn("b1");
});

test("Esc calls off a dialog that is still being fetched", async ({ game, page }) => {
  await game.open("P..G");
  const held = [];
  await page.route(/assets\/rules-.*js$/, (route) => held.push(route));
  await game.keys("? Escape");
  await expect.poll(() => held.length).toBe(1);
  const [route] = held;
  await route.continue();
  await page.evaluate((file) => import(file).then(() => undefined), route.request().url());
  await drawn(page);
  await game.keys("d");
  await game.isOn("b1");
  await expect(game.dialog).toHaveCount(0);
});

test("a tab whose version has been replaced takes up the new one at the screen that was asked for", async ({
  page,
  address,
}) => {
  const game = playerOf(page, address);
  await game.open("P..G");
  await game.keys("d");
  await page.route(/assets\/drafts-.*js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.route(
    address,
    async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/html", body: html.replace(/(type="module"[^>]*\.js)"/, '$1?2"') });
    },
    { times: 1 },
  );
  await game.menu("Make a level");
  await expect(game.dialog).toHaveAccessibleName("Make a level");
  await game.button("Close").click();
  await game.isOn("b1");
});

test("after a depth is chosen by keyboard, Enter goes to the board", async ({ game, page }) => {
  await game.open("mode: delve\n\nP.L.E");
  await game.button("Depth 1").press("Enter");
  await game.dialog.getByRole("button", { name: /^2\./ }).press("Enter");
  await game.button("Depth 2").waitFor();
  await expect(game.board).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.dialog).toHaveCount(0);
});

test("cancelling the file picker leaves the menu open", async ({ game, page }) => {
  await game.open("P..G");
  await game.button("Menu").click();
  await game.dialog.locator("input[type=file]").first().dispatchEvent("cancel", { bubbles: true });
  await game.button("Sound: on").click();
  await isAt(page, /menu$/);
});

test("a tab left open past midnight no longer shows its daily as today's", async ({ game, page }) => {
  await page.clock.install({ time: new Date(2026, 0, 12, 22) });
  await page.goto(`${game.address}#daily=2026-01-12`);
  await game.board.waitFor();
  await expect(game.messages).not.toContainText("not today's");
  await page.clock.fastForward("03:00:00");
  await expect(game.messages).toContainText("This is the daily of 2026-01-12, not today's.");
});

test("a level's intro stays beside a call in hand, and beside the maze's remark", async ({ game }) => {
  await game.open("mode: delve\nintro: Look east.\n\nP.L.E");
  await game.keys("1");
  await expect(game.messages).toContainText(/Look east\.\s*In hand: CALL little/);
  await game.open("intro: Fight on.\n\nPM\n0E");
  await game.keys("d");
  await expect(game.messages).toContainText(/Fight on\..*[Gg]uess/);
});

test("a level of a pack with no words of its own says what the game is", async ({ game }) => {
  await game.open("pack: Week 1\ntitle: One\n\nP.G\n---\ntitle: Two\n\nPG");
  await expect(game.messages).toContainText(/1\/2 · One Take every cache/);
});

test("a screen whose code an old browser cannot read says so", async ({ page, address }) => {
  await page.route(/assets\/desk-.*js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "RegExp('(?')" }),
  );
  await page.goto(`${address}#/desk`);
  await expect(page.getByRole("dialog")).toContainText("This browser is too old");
});
