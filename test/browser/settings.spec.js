import { expect, test } from "./game.js";

test.beforeEach(async ({ game, page }) => {
  // While `held` is a list, the worker is given no job, so that a deal takes as long as the test needs.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (window.held) window.held.push(() => postMessage.call(this, job));
      else postMessage.call(this, job);
    };
  });
  await game.open("max-turns: 50\n\nP..G");
  await game.button("Settings").click();
});

const field = (page, name) => page.locator(`#setting-${name}`);

test("what was typed survives a click outside and a preset, until Defaults", async ({ game, page }) => {
  await field(page, "width").fill("25");
  await field(page, "seed").fill("mine");
  await page.mouse.click(5, 5);
  await expect(game.dialog).toBeHidden();
  await expect(game.board).toBeFocused();
  await game.button("Settings").click();
  await game.button("Extras").click();
  await expect(field(page, "walls")).toHaveValue("50");
  await expect(field(page, "width")).toHaveValue("25");
  await expect(field(page, "seed")).toHaveValue("mine");
  await game.button("Defaults").click();
  await expect(field(page, "width")).toHaveValue("21");
});

test("a level's own rules are not in the form, nor in the board that it deals", async ({ game }) => {
  await expect(game.dialog).not.toContainText(/Max turns|Help/);
  await game.button("Defaults").click();
  await game.button("Start").click();
  await expect(game.dialog).toBeHidden();
  expect(await game.download()).not.toContain("max-turns");
});

test("a refusal marks its field, and goes at the next edit", async ({ game, page }) => {
  const marked = page.locator("[aria-invalid=true]");
  await game.button("Defaults").click();
  await field(page, "shield").fill("1");
  await field(page, "width").fill("3");
  await game.button("Start").click();
  await expect(marked).toHaveId("setting-width");
  await expect(marked).toBeFocused();
  await expect(marked).toHaveAccessibleDescription(/width cannot be "3"/);
  await field(page, "width").fill("30");
  await expect(marked).toHaveCount(0);
  await expect(game.dialog.getByRole("alert")).toBeEmpty();
});

test("the form shows that it is dealing, and after Esc no board swaps in", async ({ game, page }) => {
  await game.button("Defaults").click();
  await page.evaluate(() => {
    window.held = [];
  });
  await game.button("Start").click();
  await expect(game.button("Dealing…")).toBeDisabled();
  await game.keys("Escape");
  await expect(game.dialog).toBeHidden();
  await page.evaluate(() => {
    for (const post of window.held) post();
    window.held = undefined;
  });
  // The worker takes its jobs in order, so by the time of the hint the deal would have come.
  await game.keys("h");
  await expect(game.button("Why?")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(4);
});
