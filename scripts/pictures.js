// Makes the README's screenshots and the site's icons from the built game: npm run pictures

import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { newGame, solve, toLink, writeGame } from "../dist/index.js";
import { findChromium } from "./chromium.js";
import { serve } from "./serve.js";

const browser = await chromium.launch({ executablePath: findChromium() });
const site = await serve();

/** A game this share of the way along the solver's line. */
function partWay(mode, wishes, share) {
  const game = newGame(mode, wishes);
  const { actions } = solve(game);
  for (const action of actions.slice(0, actions.length * share)) game.play(action);
  return game;
}

async function shoot(name, game, [width, height, deviceScaleFactor], keys = "") {
  const hasTouch = width < height;
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, hasTouch, isMobile: hasTouch });
  await page.goto(site.address + toLink(writeGame(game)));
  await page.locator("#board").waitFor();
  for (const key of keys) await page.keyboard.press(key, { delay: 300 });
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}

async function drawIcons() {
  const { SPRITES } = (await runnerImport("./src/web/art/sprites.ts")).module;
  const { imageOf } = (await runnerImport("./src/web/art/pixels.ts")).module;
  for (const side of [32, 192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    // A launcher may round the corners off a large icon.
    const art = side === 32 ? 30 : Math.floor(side / 14) * 10;
    const image = `url(${imageOf(SPRITES["hero-won"])}) center / ${art}px no-repeat #181428`;
    await page.setContent(`<body style="margin:0;height:100vh;image-rendering:pixelated;background:${image}">`);
    await page.screenshot({ path: `src/web/public/icon-${side}.png` });
  }
}

const [DESK, PHONE] = [
  [1200, 760, 1],
  [360, 640, 2],
];
const numbersIn = ({ view }) => view.tiles.filter(({ number }) => number).length;
const delves = Array.from({ length: 40 }, (_, seed) => partWay("delve", { seed: `${seed}` }, 0.15));
await shoot("delve", delves.sort((a, b) => numbersIn(b) - numbersIn(a))[0], DESK, "hh");
await shoot("gold", partWay("gold", { seed: "readme", preset: "extras" }, 0.45), PHONE);
await shoot("maze", partWay("maze", { seed: "readme" }, 0.5), PHONE);
await shoot("result", partWay("delve", { seed: "readme" }, 1), PHONE);
await drawIcons();
await browser.close();
site.stop();
