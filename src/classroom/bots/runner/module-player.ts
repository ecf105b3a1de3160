// A JavaScript bot runs in the runner itself, since a move takes far less time than a trip through a pipe.

import { Console } from "node:console";
import { Writable } from "node:stream";
import { type Bot, type BotName, type BotView, botRoll, type Chooser, checkChooser } from "../../../bots/bot.ts";
import { BOTS } from "../../../bots/built-in.ts";
import { InputError } from "../../../core/errors.ts";
import { describeError } from "../../programs/blame.ts";
import { importFile } from "../../programs/import.ts";
import { seedMathRandom } from "../../programs/math-random.ts";
import type { BotSource } from "../messages.ts";
import type { Player } from "./player.ts";
import type { Reporter } from "./reporter.ts";

interface BotModule {
  readonly default?: Bot<BotView>;
  end?(view: BotView): unknown;
}

export async function loadModule({ kind, name }: BotSource, reporter: Reporter): Promise<Player> {
  prepareForBot(reporter);
  const builtIn = BOTS[name.toLowerCase() as BotName];
  const { default: bot, end }: BotModule = kind === "built-in" ? { default: builtIn } : await importFile(name);
  if (typeof bot !== "function") {
    throw new InputError('Its default export is no function. Try: export default (roll) => (view) => "N";');
  }
  let choose: Chooser;
  return {
    async start(seed): Promise<void> {
      seedMathRandom(seed);
      choose = checkChooser(await bot(botRoll(seed)));
    },
    choose: (view) => choose(view),
    end: (view) => (choose.end ?? end)?.(view),
    recover: (error) => describeError(name, error),
  };
}

/** Keeps a bot's ordinary habits from doing harm. It is no sandbox. */
function prepareForBot(reporter: Reporter): void {
  // The process's own streams may wait for the event loop, which a quick bot never lets turn.
  const log = new Writable({
    write(chunk, _encoding, done): void {
      reporter.log(String(chunk));
      done();
    },
  });
  for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: log });
  Object.assign(console, new Console({ stdout: log, colorMode: false }));
  process.exit = () => {
    throw new InputError("The bot called process.exit.");
  };
  process.on("uncaughtException", (error) => reporter.fail(error));
  // A promise that the bot does not wait for has no part in its answer.
  process.on("unhandledRejection", () => {});
  seedMathRandom("");
}
