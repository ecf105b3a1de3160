/** A bound on a solver's work. It counts work done, never time, so every machine gives up at the same point. */
export class Budget {
  #left: number;

  constructor(work: number) {
    this.#left = work;
  }

  get left(): number {
    return this.#left;
  }

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  /** Pays for some work, and says whether any is left. */
  spend(work: number): boolean {
    this.#left -= work;
    return !this.isSpent;
  }

  /** Lends no more than `most`, so that a search that fails leaves some for the next. */
  lend<T>(most: number, work: (loan: Budget) => T): T {
    const lent = Math.min(most, this.#left);
    const loan = new Budget(lent);
    const result = work(loan);
    this.spend(lent - loan.left);
    return result;
  }
}
