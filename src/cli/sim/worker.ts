// The thread in which a bot runs.

import { Console } from "node:console";
import { Writable } from "node:stream";
import { parentPort, workerData } from "node:worker_threads";
import { type Bot, setUpBot } from "../../bots/bot.ts";
import { playOut } from "../../bots/play-out.ts";
import { nthSeed, rollFor } from "../../core/dice.ts";
import { defined, InputError } from "../../core/errors.ts";
import type { View } from "../../core/view.ts";
import { writeLevel } from "../../file/write.ts";
import { deal } from "../../modes/experts.ts";
import { modeNamed } from "../../modes/index.ts";
import { builtInBot, describeFault, importBot } from "./load.ts";
import type { Series, WorkerData, WorkerMessage } from "./messages.ts";
import { Pulse } from "./pulse.ts";

const port = defined(parentPort);
const data: WorkerData = workerData;
const pulse = new Pulse(data.pulse);

function tell(message: WorkerMessage): void {
  port.postMessage(message);
  pulse.noteSent();
}

/** Keeps a bot's ordinary habits from doing harm. It is no sandbox. */
function prepareForBot(): void {
  // A thread's own streams wait for its event loop, which never turns during a series.
  const log = new Writable({
    write(chunk, _encoding, done): void {
      tell({ type: "log", text: String(chunk) });
      done();
    },
  });
  for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: log });
  Object.assign(console, new Console(log));
  process.exit = () => {
    throw new InputError("The bot called process.exit.");
  };
  // An async bot is refused for its promise, and whether that promise then fails is of no interest.
  process.on("unhandledRejection", () => {});
}

/** Even a bot that forgets its dice plays the same games each time. */
function seedMathRandom(seed: string): void {
  const roll = rollFor("Math.random", seed);
  Math.random = () => roll(2 ** 32) / 2 ** 32;
}

/** The same function, with the watchdog's clock running for as long as it does. */
function timed<In, Out>(think: (input: In) => Out): (input: In) => Out {
  return (input) => {
    pulse.tick();
    try {
      return think(input);
    } finally {
      pulse.tick();
    }
  };
}

/** Built-in bots count their work, so only others need the clock. */
async function loadBot(name: string): Promise<Bot> {
  const builtIn = builtInBot(name);
  if (builtIn) return builtIn;
  pulse.tick();
  const setUp = timed(await importBot(name));
  pulse.tick();
  return (roll) => {
    const choose = setUp(roll);
    return typeof choose === "function" ? timed(choose) : choose;
  };
}

/** Threads take the next game as they come free. Each game has its own seed, so who plays it makes no difference. */
function playSeries(bot: Bot, series: Series, taken: Int32Array): void {
  const { rows, games, maxActions, saveLost } = series;
  const [mode, settings] = [modeNamed(series.mode), Object.freeze(series.settings)];
  const takeGame = (): number => Atomics.add(taken, 0, 1) + 1;

  for (let game = takeGame(); game <= games; game = takeGame()) {
    const seed = nthSeed(series.seed, game);
    pulse.game = game;
    seedMathRandom(seed);
    const level = rows ? { mode, settings, seed, rows } : deal(mode, seed, settings);
    const { ending, turns, health, actions, error } = playOut(level, bot, maxActions);
    const fault = ending === "error" ? describeFault(error, data.bot) : null;
    const file = saveLost && ending === "lost" ? writeLevel(level, { actions: actions.join(" ") }) : null;
    tell({ type: "played", result: { game, ending, turns, health, fault, file } });
  }
  tell({ type: "done" });
}

function answerViews(bot: Bot, seed: string): void {
  pulse.game = 1;
  seedMathRandom(seed);
  let choose: ReturnType<typeof setUpBot> | undefined;
  port.on("message", (view: View) => {
    try {
      choose ??= setUpBot(bot, seed);
      tell({ type: "action", action: choose(view) });
    } catch (error) {
      tell({ type: "refusal", cause: describeFault(error, data.bot) });
    }
  });
}

prepareForBot();
seedMathRandom("");
const { job } = data;
try {
  const bot = await loadBot(data.bot).catch((error: unknown) => {
    throw new InputError(`The bot cannot be loaded. ${describeFault(error, data.bot)}`);
  });
  if (job.type === "series") playSeries(bot, job.series, job.taken);
  else answerViews(bot, job.seed);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell({ type: "refusal", cause: error.message });
}
