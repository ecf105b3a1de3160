import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { pick, rollFor } from "../dist/core/dice.js";
import { InputError, newGame, toLink, writeGame } from "../dist/index.js";
import { judge, repair } from "../dist/modes/verdicts.js";
import { findChromium } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";
import { quantile, sized } from "./measure.js";

const EDITS = sized(100, 2);
const LAYOUTS = sized(100, 2);

/** In the page: paints a tile, and gives the milliseconds until the verdict on the new board is up. */
function timeEdit(at) {
  const verdict = document.querySelector(".live-verdict");
  const began = performance.now();
  document.querySelector(`[data-at="${at}"]`).click();
  return new Promise((resolve) => {
    const check = () => verdict.textContent.includes("Thinking") || resolve(performance.now() - began);
    new MutationObserver(check).observe(verdict, { subtree: true, childList: true, characterData: true });
    check();
  });
}

/** Each edit puts a monster on a random floor tile clear of the hero, and is undone before the next. */
async function verdicts(open, name, game) {
  const page = await open(game);
  const roll = rollFor("bench", name);
  const { truth, grid } = game.start.board;
  const near = [game.start.hero, ...grid.neighbours(game.start.hero)];
  const free = truth.filter(
    ({ at, ground, monster, gold }) => ground === "floor" && !monster && !gold && !near.includes(at),
  );
  await page.getByRole("button", { name: "Really bad monster (2)" }).click();
  const took = [];
  for (let count = 0; count < EDITS; count++) {
    took.push(await page.evaluate(timeEdit, pick(roll, free).at));
    await page.keyboard.press("Control+z");
  }
  await page.close();
  const [median, p95] = [0.5, 0.95].map((share) => quantile(took, share));
  const value = `${p95.toFixed(0)} ms (median ${median.toFixed(0)})`;
  return { figure: `From an edit to its verdict, p95: ${name}`, value, must: "300 ms", aim: "50 ms", met: p95 <= 300 };
}

/** A dealt normal board whose monsters off the treasure are strewn anew, until the fair player cannot win it. */
function strewn(nth) {
  const { level, start } = newGame("delve", { seed: `strewn ${nth}`, settings: { depth: 1 + (nth % 6) } });
  const { truth, grid } = start.board;
  const roll = rollFor("bench", `${nth}`);
  const symbols = [...level.rows.join("")];
  const near = [start.hero, ...grid.neighbours(start.hero)];
  const places = truth.filter(({ at, ground, gold, gem }) => ground === "floor" && !gold && !gem && !near.includes(at));
  for (;;) {
    const bag = places.map(({ at }) => symbols[at]);
    for (const { at } of places) [symbols[at]] = bag.splice(roll(bag.length), 1);
    const layout = { ...level, rows: grid.rows(symbols).map((row) => row.join("")) };
    if (judge(layout).is !== "good") return layout;
  }
}

function makeFair() {
  const moved = Array.from({ length: LAYOUTS }, (_, nth) => strewn(nth)).flatMap((level) => {
    try {
      const fair = { ...level, ...repair(level) };
      const [before, after] = [level, fair].map(({ rows }) => [...rows.join("")]);
      return judge(fair).is === "good"
        ? before.filter((symbol, at) => symbol !== "." && symbol !== after[at]).length
        : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return {
    figure: `Make it fair succeeds, on ${LAYOUTS} unfair layouts`,
    value: `${moved.length}, moving a median of ${quantile(moved, 0.5)} (most ${Math.max(...moved)})`,
    must: "90",
    aim: "all, moving 3 or fewer",
    met: moved.length >= 0.9 * LAYOUTS,
  };
}

/** The page's and the worker's first files, as built with and without the modules that `isLeftOut` picks. */
async function firstFiles(isLeftOut) {
  const leaveOut = {
    name: "leave-out",
    enforce: "pre",
    load: (id) => (isLeftOut(id) ? "export {};" : null),
  };
  // The service worker is written all the same, and must not replace the real site's.
  const options = {
    write: false,
    outDir: "../../node_modules/.cache/bench-site",
    rolldownOptions: { shimMissingExports: true },
  };
  const { output } = await build({ logLevel: "silent", plugins: [leaveOut], build: options });
  const first = output.filter(({ isEntry }) => isEntry);
  for (const { imports = [] } of first)
    first.push(...output.filter((file) => imports.includes(file.fileName) && !first.includes(file)));
  return first.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
}

async function addedSize() {
  const added =
    (await firstFiles(() => false)) - (await firstFiles((id) => /(web\/editor\/.*|verdicts|drafts)\.tsx?$/.test(id)));
  const value = `${(added / 1000).toFixed(1)} kB`;
  return {
    figure: "What the editor adds before the first board plays",
    value,
    must: "2 kB",
    aim: "nothing",
    met: added <= 2000,
  };
}

export default async function editor() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const site = await serve();
  const open = async (game) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.goto(site.address + toLink(writeGame(game)));
    for (const name of ["Menu", "Make a level", "The board in play"]) {
      await page.getByRole("button", { name, exact: true }).press("Enter");
    }
    await page.locator(".live-verdict.good").waitFor();
    return page;
  };
  try {
    return [
      await verdicts(
        open,
        "a hard Delve of depth 6",
        newGame("delve", { seed: "bench", settings: { depth: 6, difficulty: "hard" } }),
      ),
      await verdicts(open, "a default world", newGame("gold", { seed: "bench" })),
      makeFair(),
      await addedSize(),
    ];
  } finally {
    await browser.close();
    site.stop();
  }
}
