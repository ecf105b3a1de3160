import { InputError } from "../../core/errors.ts";
import type { Action } from "../../core/state.ts";
import type { View } from "../../core/view.ts";
import { checkBotExists } from "./load.ts";
import { MOVE_SECONDS, startThread } from "./thread.ts";

export interface BotPlayer {
  /** One at a time. It fails with an InputError once the bot has gone wrong. */
  next(view: View): Promise<Action>;
  close(): void;
}

/** A bot for one game, guarded as in a simulation. Given a game's seed, it plays as it did there. */
export function startBot(bot: string, seed: string, log: (text: string) => void): BotPlayer {
  checkBotExists(bot);
  let waiting: { resolve(action: Action): void; reject(error: InputError): void } | undefined;
  let failure: InputError | undefined;

  function fail(cause: string): void {
    failure = new InputError(cause);
    waiting?.reject(failure);
    thread.close();
  }

  const thread = startThread(bot, { type: "answer", seed }, MOVE_SECONDS, {
    onMessage(message): void {
      if (message.type === "log") log(message.text);
      if (message.type === "action") waiting?.resolve(message.action);
      if (message.type === "refusal") fail(message.cause);
    },
    onExit: (_game, fault) => fail(fault),
  });

  return {
    next: (view) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        if (failure) reject(failure);
        else thread.send(view);
      }),
    close: thread.close,
  };
}
