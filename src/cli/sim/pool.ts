import { InputError } from "../../core/errors.ts";
import type { Result, Series, WorkerMessage } from "./messages.ts";
import { sharedNumbers } from "./pulse.ts";
import { startThread, type Thread } from "./thread.ts";

interface PoolOptions {
  readonly bot: string;
  readonly threads: number;
  readonly moveSeconds: number;
  record(result: Result): void;
  log(text: string): void;
}

/** Plays every game of a series once, in no fixed order. A thread that dies costs its game, and is replaced. */
export async function playAll(series: Series, { bot, threads, moveSeconds, record, log }: PoolOptions): Promise<void> {
  const job = { type: "series", series, taken: sharedNumbers(1) } as const;
  const running = new Set<Thread>();
  let gamesLeft = series.games;

  await new Promise<void>((finish, fail) => {
    function note(result: Result): void {
      try {
        record(result);
      } catch (error) {
        fail(error);
      }
      if (--gamesLeft === 0) finish();
    }

    function startWorker(): void {
      const stop = (): void => {
        thread.close();
        running.delete(thread);
      };
      const thread = startThread(bot, job, moveSeconds, {
        onMessage(message: WorkerMessage): void {
          if (message.type === "log") log(message.text);
          if (message.type === "played") note(message.result);
          if (message.type === "refusal") fail(new InputError(message.cause));
          if (message.type === "done") stop();
        },
        onExit(game, fault): void {
          stop();
          note({ game, ending: "error", turns: 0, health: 0, fault, file: null });
          if (Atomics.load(job.taken, 0) < series.games) startWorker();
        },
      });
      running.add(thread);
    }

    while (running.size < Math.min(threads, series.games)) startWorker();
  }).finally(() => {
    for (const thread of running) thread.close();
  });
}
