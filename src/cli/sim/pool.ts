import { InputError } from "../../core/errors.ts";
import type { News, Result, Series } from "./messages.ts";
import { sharedNumbers } from "./pulse.ts";
import { startThread, type Thread } from "./thread.ts";

interface Crew {
  readonly bot: string;
  readonly threads: number;
  readonly moveSeconds: number;
  record(result: Result): void;
  log(text: string): void;
}

/** Plays every game of a series once, in no fixed order. A thread that dies costs its game, and is replaced. */
export async function playAll(series: Series, { bot, threads, moveSeconds, record, log }: Crew): Promise<void> {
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

    function hire(): void {
      const dismiss = (): void => {
        thread.close();
        running.delete(thread);
      };
      const thread = startThread(bot, job, moveSeconds, {
        hear(news: News): void {
          if (news.type === "log") log(news.text);
          if (news.type === "played") note(news.result);
          if (news.type === "refusal") fail(new InputError(news.cause));
          if (news.type === "done") dismiss();
        },
        mourn(game, fault): void {
          dismiss();
          note({ game, ending: "error", turns: 0, health: 0, fault, file: null });
          if (Atomics.load(job.taken, 0) < series.games) hire();
        },
      });
      running.add(thread);
    }

    while (running.size < Math.min(threads, series.games)) hire();
  }).finally(() => {
    for (const thread of running) thread.close();
  });
}
