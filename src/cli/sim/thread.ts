// The main thread's end of a bot's thread: it starts it, listens to it, and stops it when it takes too long.

import { Worker } from "node:worker_threads";
import type { View } from "../../core/view.ts";
import { describeFault } from "./load.ts";
import type { Job, WorkerData, WorkerMessage } from "./messages.ts";
import { Pulse } from "./pulse.ts";

/** Seconds for one move, unless a flag says otherwise. */
export const MOVE_SECONDS = 2;
/** Loading reads files, so it may take this much longer. */
const LOADING_SECONDS = 3;
const CHECKS_A_SECOND = 20;
const HEAP = {
  // A bot that hoards memory then loses its thread, and not the whole program.
  maxOldGenerationSizeMb: 1024,
  // Left alone, the space for short-lived objects keeps growing through a long run.
  maxYoungGenerationSizeMb: 12,
};

interface Listener {
  onMessage(message: WorkerMessage): void;
  /** The thread is gone, in the middle of that game. */
  onExit(game: number, fault: string): void;
}

export interface Thread {
  send(view: View): void;
  /** Nothing more is heard after this. */
  close(): void;
}

export function startThread(bot: string, job: Job, moveSeconds: number, { onMessage, onExit }: Listener): Thread {
  const pulse = new Pulse();
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { bot, job, pulse: pulse.cells } satisfies WorkerData,
    resourceLimits: HEAP,
  });
  let isOpen = true;
  let fault = `${bot}: The bot stopped without an answer.`;

  // Counting checks instead of reading a clock means that time spent suspended is not held against the bot.
  let [lastCount, checks] = [0, 0];
  const watchdog = setInterval(() => {
    const { count, game } = pulse;
    checks = count === lastCount && count % 2 === 1 ? checks + 1 : 0;
    lastCount = count;
    const seconds = moveSeconds + (game === 0 ? LOADING_SECONDS : 0);
    if (checks < seconds * CHECKS_A_SECOND || !pulse.stopAt(count)) return;
    fault = `${bot}: The bot gave no answer in ${seconds} s. Does it loop for ever?`;
    void worker.terminate();
  }, 1000 / CHECKS_A_SECOND);

  worker.on("message", (message: WorkerMessage) => {
    if (isOpen) onMessage(message);
    pulse.noteRead();
  });
  worker.on("error", (error) => {
    fault = describeFault(error, bot);
  });
  worker.on("exit", () => {
    clearInterval(watchdog);
    if (!isOpen) return;
    if (pulse.game === 0) onMessage({ type: "refusal", cause: `The bot cannot be loaded. ${fault}` });
    else onExit(pulse.game, fault);
  });

  return {
    send: (view) => worker.postMessage(view),
    close(): void {
      isOpen = false;
      void worker.terminate();
    },
  };
}
