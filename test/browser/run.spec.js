import { expect, test } from "./game.js";
import { EXPEDITION, playLine, winFirstFloor, winSecondFloor } from "./run.js";

test.use({ reducedMotion: "reduce" });

test("a run keeps its health and haul through a reload, is reckoned, and makes a record", async ({ game, page }) => {
  await game.open(EXPEDITION.replace("VISIT", ""));
  await expect(game.status.getByRole("img", { name: /^Stairs/ })).toHaveCount(2);
  await expect(game.button("Hint").or(game.button("Undo"))).toHaveCount(0);
  await winFirstFloor(game);
  await expect(game.dialog).toContainText("35 → 75");
  await game.dialog.getByRole("button", { name: "With your 75 health, its best haul is 16." }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Mossy Cellars");

  await page.reload();
  await expect(game.status).toContainText(/Health 75.*Total 4/);
  await winSecondFloor(game);
  await expect(game.dialog.getByRole("row")).toHaveText([/Best$/, "1. No habit6044", "2. Loners75616"]);
  await expect(game.dialog).toContainText("Haul 10, 10 short of par. Clean: no guess.");
  await game.button("Close").click();
  await game.menu("Statistics");
  await expect(game.dialog).toContainText("The ExpeditionBest against par-10Deepest floor2Finished1Clean1");
});

test("a card on a floor opens its lesson, whose result leads back to the run", async ({ game }) => {
  await game.open(EXPEDITION.replace("VISIT", ""));
  await game.button("Lesson").click();
  await expect(game.messages).toContainText("1/62");
  await game.followHints();
  await game.button("Back to your game").click();
  await expect(game.status).toContainText("Total 0");
});

test("a lucky call's other board tells its monsters in words", async ({ game }) => {
  await game.open("mode: delve\n\nP.1.E\n....L");
  await playLine(game, "L:c1");
  await game.button("See another board that fitted").click();
  await expect(game.dialog.getByRole("listitem")).toHaveText([/^c2, little monster/, /^e2, little monster/]);
});

test("a floor under way gives its secrets to no file, link or editor", async ({ game }) => {
  await game.open(EXPEDITION.replace("VISIT", ""));
  await game.button("Menu").click();
  await game.button("Open a game file").waitFor();
  await expect(game.dialog.getByRole("button", { name: /^(Copy link|Download)/ })).toHaveCount(0);
  await game.menu("Make a level");
  await expect(game.button("The board in play")).toBeDisabled();
});
