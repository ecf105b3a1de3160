import { CoreWaits, threadsOf } from "./core-waits.ts";

export const CHECKS_A_SECOND = 20;
/** However busy the machine is, a start takes at most so many times its limit. */
const MOST_STRETCH = 20;
const NO_ANSWER = "The program gave no answer in";

/** Whether a fault's words tell of a time limit. */
export function isTimeout(cause = ""): boolean {
  return cause.includes(NO_ANSWER);
}

/** One time limit. It counts checks and reads no clock, so time that we spend suspended or busy is not held against it. */
export class Clock {
  /** The seconds that count against the limit. */
  used = 0;
  readonly #limit: number;
  /** Only for a start: compiling or loading can keep a sound program at work for seconds, and a move seldom does. */
  readonly #waits: CoreWaits | undefined;
  #checks = 0;

  constructor(limit: number, isStart = false) {
    this.#limit = limit;
    this.#waits = isStart ? new CoreWaits() : undefined;
  }

  /** Gives the fault, once that process's time is up. */
  check(id: number, look = threadsOf): string | undefined {
    const seconds = ++this.#checks / CHECKS_A_SECOND;
    this.#waits?.note(look(id));
    this.used = Math.max(this.#waits?.ownShareOf(seconds) ?? seconds, seconds / MOST_STRETCH);
    // The first check may have come at once.
    if (this.used <= this.#limit + 1 / CHECKS_A_SECOND) return undefined;
    const what = this.#waits ? "be slow to start" : "be slow";
    return `${NO_ANSWER} ${+this.#limit.toFixed(1)} s. It may ${what}, or loop for ever. --move-time allows longer.`;
  }
}
