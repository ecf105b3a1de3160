import { expect, playerOf, test } from "./game.js";

const SECOND_DOWNLOAD = /extras|openings|worker/;
/** The hero may start at an edge, and a step onto a number is asked about. */
const STEPS = "w y s y";

test("a first visit plays before the rest has come, and those moves are then saved", async ({ game, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(SECOND_DOWNLOAD, (route) => released.then(() => route.continue()));
  await page.goto(game.address, { waitUntil: "commit" });
  await game.board.waitFor();
  await game.keys(STEPS);
  await expect(game.status).toContainText(/Depth 2\s*Turn [12]/);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const status = await game.status.textContent();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  release();
  await page.waitForFunction(() => localStorage.length > 0);
  await page.reload();
  await expect(game.status).toHaveText(status);
});

test("if the rest cannot be had, the first board says so", async ({ page, address }) => {
  await page.route(SECOND_DOWNLOAD, (route) => route.abort());
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("did not load");
  await expect(playerOf(page, address).board).toBeVisible();
});

test("a move is saved even if the page is left before its next frame", async ({ game, page }) => {
  await game.open("P..G");
  const saved = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    dispatchEvent(new Event("pagehide"));
    return Object.values(localStorage).join();
  });
  expect(saved).toContain("actions: E");
});

test("a level of a pack with no words of its own says what the game is", async ({ game }) => {
  await game.open("pack: Week 1\ntitle: One\n\nP.G\n---\ntitle: Two\n\nPG");
  await expect(game.messages).toContainText(/1\/2 · One Take every cache/);
});
