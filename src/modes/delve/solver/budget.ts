/**
 * A bound on work. It counts work done, never time, so every machine gives up at the same point.
 * The unit is about what it takes to flood one tile; a plain scan costs a fraction of that.
 */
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
export const HINT_WORK = 120_000;
