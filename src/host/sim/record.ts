import type { BotEnd, BotStep } from "../../bots/recording.ts";
import { errorResult, type Result, resultWords } from "../../bots/result.ts";
import { defined, InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Action } from "../../core/state.ts";
import { type BotSource, seriesOn } from "./messages.ts";
import { type Limits, playAll } from "./play-all.ts";
import type { Listener } from "./runner.ts";

/** So many idle actions are enough to show what a stuck bot does. */
const IDLE_SHOWN = 12;
const LOG_LIMIT = 1_000_000;

/** Turns a runner's actions and log into steps. Idle ones are held back, and dropped if the bot stays stuck. */
class Recorder {
  readonly #onStep: (step: BotStep) => void;
  #held: BotStep[] = [];
  #log = "";

  constructor(onStep: (step: BotStep) => void) {
    this.#onStep = onStep;
  }

  readonly onLog = (text: string): void => {
    this.#log = (this.#log + text).slice(-LOG_LIMIT);
  };

  readonly onAction = (action: Action, idle: number): void => {
    this.#held.push({ action, log: this.#takeLog() });
    if (idle <= IDLE_SHOWN) this.#release();
  };

  finish(result: Result): BotEnd {
    const { ending, cause } = result;
    if (ending === "unfinished" && cause) this.#held = [];
    this.#release();
    return { ending, verdict: resultWords(result), log: this.#takeLog() };
  }

  #takeLog(): string {
    const log = this.#log;
    this.#log = "";
    return log;
  }

  #release(): void {
    for (const step of this.#held.splice(0)) this.#onStep(step);
  }
}

/** Has a bot play on from a game's position, just as it would in a simulation with that seed. */
export async function recordGame(
  bot: BotSource,
  { level, actions }: Pick<Game, "level" | "actions">,
  limits: Limits,
  onStep: (step: BotStep) => void,
): Promise<BotEnd> {
  const plan = { series: [{ ...seriesOn(level, 1), opening: actions }], logLimit: LOG_LIMIT, tellsActions: true };
  const recorder = new Recorder(onStep);
  let end: BotEnd | undefined;
  const onResult: Listener["onResult"] = (_game, result) => {
    end = recorder.finish(result);
  };
  try {
    await playAll(bot, plan, limits, { onLog: recorder.onLog, onAction: recorder.onAction, onResult });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return recorder.finish(errorResult(error.message));
  }
  return defined(end);
}
