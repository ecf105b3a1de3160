/** A bound on work. It counts tiles looked at, never time, so every machine gives up at the same point. */
export class Budget {
  #left: number;

  constructor(work: number) {
    this.#left = work;
  }

  get isSpent(): boolean {
    return this.#left < 0;
  }

  /** Pays for some work, and says whether there was enough for it. */
  spend(work: number): boolean {
    this.#left -= work;
    return !this.isSpent;
  }
}

/** What one hint may spend. The whole line of a dealt board fits in it, so no hint along that line runs short. */
export const HINT_WORK = 150_000;
