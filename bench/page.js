import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { newGame, solve, toLink, writeGame } from "../dist/index.js";
import { findChromium } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";

const KEYS = { N: "w", E: "d", S: "s", W: "a" };

async function firstLoad(open) {
  const asked = new Set();
  // The second download is held back for good, which shows that the board plays without it.
  const page = await open("", async (fresh) => {
    await fresh.context().route(/./, (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname.includes("extras")) return undefined;
      asked.add(pathname === "/" ? "/index.html" : pathname);
      return route.continue();
    });
  });
  await page.keyboard.press("h");
  await page.getByText("Why?").waitFor();
  const bytes = [...asked].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site${path}`)).length, 0);
  const value = `${(bytes / 1000).toFixed(1)} kB in ${asked.size} files`;
  return {
    figure: "All that loads before the first board plays, gzip",
    value,
    must: "60 kB",
    aim: "40 kB",
    met: bytes <= 60_000,
  };
}

/** From the key event until the frame that shows it has been laid out and painted. */
async function keyPress(open, name, game, keys) {
  const page = await open(toLink(writeGame(game)));
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    window.took = [];
    const time = () => {
      const began = performance.now();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.took.push(performance.now() - began);
        port2.postMessage(0);
      });
    };
    addEventListener("keydown", time, { capture: true });
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const key of keys) await page.keyboard.press(key, { delay: 150 });
  const took = (await page.evaluate(() => window.took)).sort((a, b) => a - b);
  await page.context().close();
  const [median, p95] = [0.5, 0.95].map((share) => took[Math.floor(took.length * share)]);
  const value = `${p95.toFixed(0)} ms (median ${median.toFixed(0)}, ${took.length} keys)`;
  return {
    figure: `Key press to painted board, p95, CPU slowed 4×: ${name}`,
    value,
    must: "50 ms",
    aim: "16 ms",
    met: p95 <= 50,
  };
}

/** The solver's line as keys, short of its last. A call walks the cursor out from the hero. */
function keysOf(make) {
  const game = make();
  return solve(game)
    .actions.slice(0, -1)
    .flatMap((action) => {
      const { x, y, tiles } = game.view;
      const called = tiles.find(({ name }) => action.endsWith(`:${name}`));
      game.play(action);
      if (!called) return KEYS[action];
      const way = (by, on, back) => (by > 0 ? on : back).repeat(Math.abs(by));
      return [
        ..."c",
        ...way(called.x - x, "d", "a"),
        ...way(called.y - y, "s", "w"),
        action[0] === "L" ? "1" : "2",
        "c",
      ];
    });
}

async function metricsOf(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  return async (name) => {
    await page.waitForTimeout(2500);
    await cdp.send("HeapProfiler.collectGarbage");
    return (await cdp.send("Performance.getMetrics")).metrics.find((metric) => metric.name === name).value;
  };
}

async function idle(open) {
  const page = await open(toLink("P..R"));
  const metric = await metricsOf(page);
  for (const key of "ddd") await page.keyboard.press(key);
  const before = await metric("ScriptDuration");
  await page.waitForTimeout(5000);
  const spent = ((await metric("ScriptDuration")) - before) * 1000;
  return {
    figure: "Script time in 7 idle seconds after a fight",
    value: `${spent.toFixed(1)} ms`,
    must: "none",
    met: spent === 0,
  };
}

/** Each game is dealt, lost by walking blindly, and reviewed. */
async function memory(open) {
  const page = await open("");
  const metric = await metricsOf(page);
  const play = async (games) => {
    for (let count = 0; count < games; count++) {
      await page.evaluate(() => {
        for (let steps = 0; steps < 5000 && !document.querySelector("[class*=hero-lost]"); steps++) {
          const way = "wasd"[Math.floor(Math.random() * 4)];
          for (const key of [way, "y"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
        }
      });
      await page.getByRole("button", { name: "Result", exact: true }).click();
      await page.getByRole("button", { name: "New game" }).click();
      await page.getByRole("dialog").waitFor({ state: "hidden" });
    }
    return (await metric("JSHeapUsedSize")) / 1e6;
  };
  const [early, late] = [await play(20), await play(100)];
  const value = `${late.toFixed(1)} MB, from ${early.toFixed(1)} MB after 20 to warm up`;
  return { figure: "The page's heap after 100 more games", value, must: "flat (within 20%)", met: late <= early * 1.2 };
}

export default async function page() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const site = await serve();
  const open = async (link, prepare) => {
    const opened = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await prepare?.(opened);
    await opened.goto(site.address + link);
    await opened.locator("#board").waitFor();
    return opened;
  };
  const dealt = (mode, settings) => () => newGame(mode, { seed: "bench", settings });
  const boards = {
    Delve: dealt("delve"),
    "Battle for Gold": dealt("gold"),
    "99×99": dealt("gold", { width: 99, height: 99, walls: 1000 }),
  };
  try {
    const rows = [
      await firstLoad(open),
      await keyPress(open, "Monster Maze", dealt("maze", { monsters: 0 })(), "sw".repeat(40)),
    ];
    for (const [name, make] of Object.entries(boards))
      rows.push(await keyPress(open, name, make(), keysOf(make).slice(0, 200)));
    return [...rows, await idle(open), await memory(open)];
  } finally {
    await browser.close();
    site.stop();
  }
}
