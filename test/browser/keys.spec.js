import { expect, test } from "./game.js";

const MAZE = "00000\n00000\n00P00\n00000\n0000E";

/** As a keyboard of another layout would send it. */
async function strike(page, key, code) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
}

const help = (page) => page.getByRole("list", { name: "Keys" });

test("on AZERTY, z and q go straight in the maze, and the help learns so", async ({ game, page }) => {
  await game.open(MAZE);
  await expect(help(page)).toContainText("arrows wasd ijkl move");
  await strike(page, "z", "KeyW");
  await strike(page, "q", "KeyA");
  await game.isOn("b2");
  await expect(help(page)).toContainText("arrows zqsd ijkl move");
});

test("the help has the layout from the start, where the browser tells it", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "keyboard", {
      value: { getLayoutMap: async () => new Map(Object.entries({ KeyW: ",", KeyS: "o", KeyD: "e" })) },
    });
  });
  await game.open(MAZE);
  await expect(help(page)).toContainText("arrows ,aoe ijkl move");
});

test("the numpad steers with Num Lock on, and its digits reach the box of a wide guess", async ({ game, page }) => {
  await game.open("guess-range: 20\nhealth: 99\n\nP00\n0M0\n00E");
  await strike(page, "3", "Numpad3");
  await strike(page, "1", "Numpad1");
  await expect(page.getByLabel("Your guess")).toHaveValue("1");
  await page.getByLabel("Your guess").press("End");
  await game.keys("7 Enter");
  expect(await game.download()).toContain("actions: SE 17\n");
});

test("an arrow with the tool menu open leaves the hero, and a pencil mark is announced", async ({ game, page }) => {
  await game.open("P.L.E\n.....");
  await game.tile("c1").click();
  await expect(game.button("Little")).toBeVisible();
  await game.keys("ArrowDown 0");
  await expect(page.getByRole("log")).toContainText("c2, dark, pencilled empty.");
  await game.isOn("a1");
});

test("a key is rebound, a clash is explained, and the choice lasts until the defaults are restored", async ({
  game,
  page,
}) => {
  await game.open(MAZE);
  await game.menu("Keys");
  await game.button("Change d for east").click();
  await game.keys(";");
  await game.button("Change u for undo").click();
  await game.keys("Escape");
  await game.button("Change u for undo").click();
  await game.keys("z");
  await expect(game.dialog).toContainText("z already means “south-west”.");
  await game.keys("Tab Tab Enter");
  await expect(game.button("Change z for undo")).toBeVisible();
  await expect(game.button("Change z for south-west")).toBeHidden();

  await game.open(MAZE);
  await expect(help(page)).toContainText(/arrows was; ijkl move\s*q e end c diagonals.*z undo/);
  await game.keys("d ; s z");
  await game.isOn("d3");

  await game.menu("Keys");
  await game.button("Restore the defaults").click();
  await game.keys("Escape");
  await expect(game.dialog).toBeHidden();
  await game.keys("; d");
  await game.isOn("e3");
});
