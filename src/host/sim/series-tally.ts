import type { Result } from "../../bots/result.ts";
import { type Report, type Spread, Tally } from "../../bots/tally.ts";

interface FailedGame extends Result {
  /** Counted from 1. */
  readonly game: number;
}

export interface Summary extends Report {
  readonly turnsOfWins: Spread;
}

/** Adds up one series. Of the games that are not won it keeps the first few of each ending, in whatever order they come. */
export class SeriesTally {
  readonly #all = new Tally();
  readonly #wins = new Tally();
  readonly #failures = { error: [] as FailedGame[], unfinished: [] as FailedGame[], lost: [] as FailedGame[] };
  readonly #mostKept: number;

  constructor(mostKept: number) {
    this.#mostKept = mostKept;
  }

  add(game: number, result: Result): void {
    this.#all.add(result);
    if (result.ending === "won") {
      this.#wins.add(result);
      return;
    }
    const kept = this.#failures[result.ending];
    const place = kept.findLastIndex((other) => other.game < game) + 1;
    if (place < this.#mostKept) kept.splice(place, 0, { ...result, file: undefined, game });
    if (kept.length > this.#mostKept) kept.pop();
  }

  summary(): Summary {
    return { ...this.#all.report(), turnsOfWins: this.#wins.report().turns };
  }

  /** Errors first, since they are the most likely to be mended. */
  failures(): FailedGame[] {
    return Object.values(this.#failures).flat();
  }
}
