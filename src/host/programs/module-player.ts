// A JavaScript bot, in this process.

import { Console } from "node:console";
import { Writable } from "node:stream";
import { BOT_SHAPE, type Bot, type BotView, botDice, botRoll, type Chooser, checkChooser } from "../../bots/bot.ts";
import type { Player } from "../../bots/player.ts";
import { errorResult } from "../../bots/result.ts";
import { InputError } from "../../core/errors.ts";
import { describeError } from "./blame.ts";
import { importFile } from "./import.ts";
import { seedMathRandom } from "./math-random.ts";

interface BotModule {
  readonly default?: Bot<BotView>;
  end?(view: BotView): unknown;
}

/** Where a bot's log goes, and an error that nothing catches. */
interface Reporter {
  log(text: string): void;
  fail(error: unknown): never;
}

class Exit extends InputError {}

/** `name` is the bot's file, unless the bot itself is given. */
export async function loadModule(name: string, reporter: Reporter, builtIn?: Bot): Promise<Player> {
  prepareForBot(reporter);
  const { default: bot, end }: BotModule = builtIn ? { default: builtIn } : await importFile(name);
  if (typeof bot !== "function") {
    throw new InputError('Its default export is no function. Try: export default (roll) => (view) => "N";');
  }
  let choose: Chooser;
  return {
    async start(dice): Promise<void> {
      seedMathRandom(dice.random);
      try {
        choose = checkChooser(await bot(botRoll(dice)));
      } catch (error) {
        // This is what comes of taking the dice for a view.
        if (error instanceof TypeError) error.message += `. ${BOT_SHAPE}`;
        throw error;
      }
    },
    choose: (view) => choose(view),
    async end(view): Promise<void> {
      try {
        await (choose.end ?? end)?.(view);
      } catch (error) {
        // The game is over, so a bot that leaves now has done no wrong.
        if (!(error instanceof Exit)) throw error;
      }
    },
    recover: (error) => errorResult(describeError(name, error)),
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
    throw new Exit("The bot called process.exit.");
  };
  process.on("uncaughtException", (error) => reporter.fail(error));
  // A promise that the bot does not wait for has no part in its answer.
  process.on("unhandledRejection", () => {});
  seedMathRandom(botDice("").random);
}
