import { availableParallelism } from "node:os";
import type { ThreadTime } from "./core-waits.ts";

export const CHECKS_A_SECOND = 20;
const TICK = 1 / CHECKS_A_SECOND;
/** However busy the machine is, a program gets at most so many times its limit. */
const MOST_STRETCH = 20;
/** The system tells of a wait only once it is over, so a long one is made good over the next checks, up to this many seconds. */
const MOST_OWED = 1;

/**
 * A program's time, as it would be on an idle machine. It counts checks and reads no clock, so time that we spend
 * suspended or busy is not held against the program, and nor is time in which it waits for a core.
 */
export class Clock {
  /** All the seconds that have counted. */
  used = 0;
  readonly #cores: number;
  #limit = Infinity;
  #usedBefore = 0;
  #isStart = false;
  #owed = 0;
  #threads: ReadonlyMap<string, ThreadTime> = new Map();

  constructor(cores = availableParallelism()) {
    this.#cores = cores;
  }

  allow(seconds: number, isStart: boolean): void {
    this.#limit = seconds;
    this.#usedBefore = this.used;
    this.#isStart = isStart;
  }

  /** Gives the fault, once the time is up. */
  check(threads: Iterable<readonly [string, ThreadTime]>): string | undefined {
    this.used += this.#ownShareOfTick(new Map(threads));
    // The first check may have come at once.
    if (this.used - this.#usedBefore <= this.#limit + TICK) return undefined;
    const what = this.#isStart ? "be slow to start" : "be slow";
    return `The program gave no answer in ${+this.#limit.toFixed(1)} s. It may ${what}, or loop for ever. --move-time allows longer.`;
  }

  #ownShareOfTick(threads: ReadonlyMap<string, ThreadTime>): number {
    let ran = 0;
    let waited = 0;
    for (const [name, now] of threads) {
      const before = this.#threads.get(name) ?? { ran: 0, waited: 0 };
      ran += now.ran - before.ran;
      waited = Math.max(waited, now.waited - before.waited);
    }
    if (threads.size > 0) this.#threads = threads;
    const owed = Math.min(MOST_OWED, this.#owed + waited);
    const free = Math.min(TICK, owed);
    this.#owed = owed - free;
    // Threads that crowd each other out would do so on an idle machine too.
    return Math.min(TICK, Math.max(TICK - free, ran / this.#cores, TICK / MOST_STRETCH));
  }
}
