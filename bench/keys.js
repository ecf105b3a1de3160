import { newGame, solve, toLink, writeGame } from "../dist/index.js";
import { quantile } from "./measure.js";

const KEYS = { N: "w", E: "d", S: "s", W: "a", L: "1", R: "2", I: "3", D: "4" };
const MOST_KEYS = 200;
/** A brisk player's pace, in milliseconds. The last key's animation is still running. */
const PACE = 150;

/** The solver's line as keys, short of its last action. A call walks the cursor out from the hero. */
function keysOf(game) {
  return solve(game)
    .actions.slice(0, -1)
    .flatMap((action) => {
      const { x, y, tiles } = game.view;
      const called = tiles.find(({ name }) => action.endsWith(`:${name}`));
      game.play(action);
      if (!called) return KEYS[action];
      const way = (by, on, back) => (by > 0 ? on : back).repeat(Math.abs(by));
      const call = action[0] === "E" ? "e" : KEYS[action[0]];
      return [..."c", ...way(called.x - x, "d", "a"), ...way(called.y - y, "s", "w"), call, "c"];
    });
}

const endOf = ({ ts, dur }) => ts + dur;
const holds = (task, event) => task.ts <= event.ts && event.ts <= endOf(task);

/** For each key, the main thread's tasks: from the key's own through the one that paints it, and until the next key. */
function tasksOfKeys(traceEvents) {
  const keys = traceEvents.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "keydown");
  const events = traceEvents
    .filter(({ pid, tid }) => pid === keys[0].pid && tid === keys[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const tasks = events.filter(({ name, dur }) => name === "RunTask" && dur);
  const taskOf = (event) => tasks.findIndex((task) => holds(task, event));
  return keys.map((key, nth) => {
    const paint = events.find(({ name, ts }) => name === "Commit" && ts > key.ts) ?? key;
    const next = keys[nth + 1] ? taskOf(keys[nth + 1]) : taskOf(paint) + 1;
    return { toPaint: tasks.slice(taskOf(key), taskOf(paint) + 1), inAll: tasks.slice(taskOf(key), next) };
  });
}

async function trace(browser, page, keys) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser.startTracing(page, {
    categories: ["-*", "devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (const key of keys) await page.keyboard.press(key, { delay: PACE });
  return JSON.parse(await browser.stopTracing()).traceEvents;
}

/** Each board's link, and the keys to press on it. */
function boards() {
  const dealt = (mode, settings, keys) => {
    const game = newGame(mode, { seed: "bench", settings });
    return [toLink(writeGame(game)), [...(keys ?? keysOf(game))].slice(0, MOST_KEYS)];
  };
  return {
    "Monster Maze": dealt("maze", { monsters: 0 }, "sw".repeat(40)),
    "Battle for Gold": dealt("gold"),
    Delve: dealt("delve"),
    "Delve, depth 6": dealt("delve", { depth: 6 }),
    "Battle for Gold, 99×99": dealt("gold", { width: 99, height: 99, walls: 1000 }),
  };
}

/** Each key's milliseconds of work, summed up. */
async function timeKeys(browser, page, keys) {
  const pressed = tasksOfKeys(await trace(browser, page, keys));
  await page.context().close();
  const work = (part, share) =>
    quantile(
      pressed.map((key) => key[part].reduce((sum, { dur }) => sum + dur / 1000, 0)),
      share,
    );
  const [median, p95, inAll] = [work("toPaint", 0.5), work("toPaint", 0.95), work("inAll", 0.5)];
  return [
    p95,
    `${p95.toFixed(1)} ms (median ${median.toFixed(1)}; ${inAll.toFixed(0)} until the next key; ${pressed.length} keys)`,
  ];
}

/** What the browser and the measuring cost by themselves. */
const BARE_PAGE = `<div id="square" style="width: 80px; height: 80px; background: red"></div>
  <script>onkeydown = () => square.animate({ translate: ["0", "80px"] }, 90)</script>`;

export async function keyPresses(browser, open) {
  const figure = "Main-thread work from a key to its paint, p95, CPU slowed 4×";
  const rows = [];
  for (const [name, [link, keys]] of Object.entries(boards())) {
    const [p95, value] = await timeKeys(browser, await open(link), keys);
    rows.push({ figure: `${figure}: ${name}`, value, must: "16 ms", aim: "8 ms", met: p95 <= 16 });
  }
  const bare = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await bare.setContent(BARE_PAGE);
  const [, value] = await timeKeys(browser, bare, "d".repeat(80));
  return [...rows, { figure: `${figure}: a bare page that slides one square`, value }];
}
