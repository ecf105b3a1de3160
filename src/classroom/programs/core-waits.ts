// How long a program has waited for a core. Linux counts that for each thread; elsewhere it is taken as no time.

import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/** In seconds. */
export interface ThreadTime {
  readonly ran: number;
  readonly waited: number;
}

/** The threads of a process and of all its children, each by its own folder. */
export function threadsOf(id: number): [string, ThreadTime][] {
  try {
    return readdirSync(`/proc/${id}/task`).flatMap((thread): [string, ThreadTime][] => {
      const folder = `/proc/${id}/task/${thread}`;
      const [ran = 0, waited = 0] = numbersIn(`${folder}/schedstat`).map((nanoseconds) => nanoseconds / 1e9);
      return [[folder, { ran, waited }], ...numbersIn(`${folder}/children`).flatMap(threadsOf)];
    });
  } catch {
    // It has just ended, or this is not Linux.
    return [];
  }
}

function numbersIn(file: string): number[] {
  return readFileSync(file, "utf8").match(/\d+/g)?.map(Number) ?? [];
}

/** Watches threads from the first look at each, and remembers those that end. */
export class CoreWaits {
  readonly #threads = new Map<string, { readonly first: ThreadTime; readonly last: ThreadTime }>();

  note(threads: Iterable<readonly [string, ThreadTime]>): void {
    for (const [name, last] of threads)
      this.#threads.set(name, { first: this.#threads.get(name)?.first ?? last, last });
  }

  /** What those seconds would have been on an idle machine. Threads that crowd each other out would there too. */
  ownShareOf(seconds: number, cores = availableParallelism()): number {
    let [ran, waited] = [0, 0];
    for (const { first, last } of this.#threads.values()) {
      ran += last.ran - first.ran;
      waited = Math.max(waited, last.waited - first.waited);
    }
    return Math.min(seconds, Math.max(seconds - waited, ran / cores));
  }
}
