import { freshSeed } from "../../chance.ts";
import { nthSeed } from "../../core/dice.ts";
import { defined, InputError } from "../../core/errors.ts";
import type { Level } from "../../core/mode.ts";
import type { View } from "../../core/view.ts";
import { allActions } from "./actions.ts";
import { Episode } from "./episode.ts";
import { type Changes, LAYER_NAMES, type Part, partsOf, Row } from "./row.ts";

export interface BatchOptions {
  readonly count: number;
  readonly maxActions?: number;
  /** A step of a game that has ended starts the next, as Gymnasium asks of a vector environment. */
  readonly autoreset?: boolean;
}

/** What Python makes its spaces from. */
export interface Spaces {
  readonly parts: readonly Part[];
  readonly layers: readonly string[];
  readonly actions: readonly string[];
}

export interface Stepped extends Changes {
  readonly rewards: number[];
  readonly terminated: boolean[];
  readonly truncated: boolean[];
}

/** One of a batch's environments. It plays the series of games that `sim` plays from the same seed. */
interface Environment {
  seed: string;
  games: number;
  episode: Episode;
  readonly row: Row;
}

/** Games with one size of board, stepped together. */
export class Batch {
  readonly spaces: Spaces;
  readonly #levelFor: (seed: string) => Level;
  readonly #options: BatchOptions;
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #environments: readonly Environment[];

  constructor(levelFor: (seed: string) => Level, options: BatchOptions) {
    this.#levelFor = levelFor;
    this.#options = options;
    const sample = this.#episode("0");
    const actions = allActions(sample.view);
    this.spaces = { parts: partsOf(sample.view), layers: LAYER_NAMES, actions };
    this.#numbers = new Map(actions.map((action, number) => [action, number]));
    this.#environments = Array.from({ length: options.count }, (_, nth) => {
      const row = new Row(nth, sample.view.tiles.length, actions.length);
      return { seed: freshSeed(), games: 0, episode: sample, row };
    });
  }

  get views(): View[] {
    return this.#environments.map(({ episode }) => episode.view);
  }

  /** Where a seed is null, that environment goes on with its series. */
  reset(seeds: readonly (string | null)[]): Changes {
    return this.#each((environment, nth) => {
      const seed = seeds[nth];
      if (typeof seed === "string") Object.assign(environment, { seed, games: 0 });
      this.#startNext(environment);
    });
  }

  step(numbers: readonly number[]): Stepped {
    const actions = numbers.map((number) => this.#action(number));
    const { indexes, values } = this.#each((environment, nth) => {
      const { episode } = environment;
      if (this.#options.autoreset && (episode.terminated || episode.truncated)) this.#startNext(environment);
      else episode.play(defined(actions[nth]));
    });
    return {
      indexes,
      values,
      rewards: this.#environments.map(({ episode }) => episode.reward),
      terminated: this.#environments.map(({ episode }) => episode.terminated),
      truncated: this.#environments.map(({ episode }) => episode.truncated),
    };
  }

  /** Rows are updated only once every game has moved, so that a refusal leaves them as Python has them. */
  #each(move: (environment: Environment, nth: number) => void): Changes {
    this.#environments.forEach(move);
    const changes: Changes = { indexes: [], values: [] };
    for (const { episode, row } of this.#environments) {
      const legal = episode.choices.map((action) => defined(this.#numbers.get(action)));
      row.update(episode.view, legal, changes);
    }
    return changes;
  }

  #startNext(environment: Environment): void {
    environment.episode = this.#episode(nthSeed(environment.seed, ++environment.games));
  }

  #episode(seed: string): Episode {
    return new Episode(this.#levelFor(seed), this.#options.maxActions ?? Number.POSITIVE_INFINITY);
  }

  #action(number: number): string {
    const { actions } = this.spaces;
    const action = Number.isInteger(number) ? actions[number] : undefined;
    if (action !== undefined) return action;
    throw new InputError(`There is no action ${JSON.stringify(number)}. Use a number from 0 to ${actions.length - 1}.`);
  }
}
