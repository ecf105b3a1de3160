import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { CLI, serve } from "../../scripts/serve.js";
import { violationsOn } from "./axe.js";
import { playerOf } from "./game.js";

const BOT = `export default () => (view) => {
  console.log("<b>at", view.x);
  return view.x < 3 ? "E" : view.no.way;
};`;

function files(testInfo) {
  mkdirSync(testInfo.outputDir, { recursive: true });
  return Object.entries({ "level.txt": "P....G\n", "ana.mjs": BOT }).map(([name, text]) => {
    writeFileSync(testInfo.outputPath(name), text);
    return testInfo.outputPath(name);
  });
}

test("the page shows a bot's game with its log, and steps both ways", async ({ page }, testInfo) => {
  const [level, bot] = files(testInfo);
  const { address, stop } = await serve([level, "--bot", bot, "--delay", "10", "--move-time", "60"]);
  try {
    const game = playerOf(page, address);
    const shownStep = page.getByRole("list", { name: "The bot's log" }).locator("[aria-current=true]");
    await page.goto(address);
    await expect(page.getByRole("status")).toContainText(/3\/3.*ana\.mjs:3: TypeError/);
    await game.button("Previous action").click();
    await game.isOn("c1");
    await expect(shownStep).toHaveText(/2 E<b>at 1/);
    await game.keys("Home ArrowRight");
    await game.isOn("b1");
    expect(await violationsOn(page)).toEqual([]);
    await game.button("Play").click();
    await game.isOn("d1");
    await page.reload();
    await expect(page.getByRole("status")).toContainText("3/3");
  } finally {
    stop();
  }
});

test("the report of marks replays a failure, and asks for nothing but itself", async ({ page }, testInfo) => {
  const report = testInfo.outputPath("report.html");
  execFileSync(process.execPath, [CLI, "grade", ...files(testInfo), "--html", report, "--move-time", "60"]);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(pathToFileURL(report).href);
  await page.locator("summary", { hasText: "ana.mjs:3: TypeError" }).click();
  await expect(page.locator(".board")).toHaveText("...@.$");
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.locator(".board")).toHaveText("..@..$");
  expect(await violationsOn(page)).toEqual([]);
  expect(asked).toEqual([page.url()]);
});
