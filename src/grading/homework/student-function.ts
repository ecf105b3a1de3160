import type { Call, Script } from "./script.ts";

/** What a function is given, in the order in which it takes them: ["maze", "player"]. */
export type Order = readonly string[];

export interface Trial {
  /** By the names in an Order. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Those of an earlier call, to play it again. Left out, they are new. */
  readonly dice?: number | undefined;
  readonly typed?: readonly string[];
}

/** A student's function, which is called alike whatever its name, file, language and order of parameters. */
export class StudentFunction {
  readonly script: Script;
  readonly name: string;
  /** While this is set, after a call that hung or died, it gets no more calls. */
  isGivenUp = false;

  readonly #order: Order;
  #dice = 0;

  constructor(script: Script, name: string, order: Order) {
    this.script = script;
    this.name = name;
    this.#order = order;
  }

  /** The calls stop short at one that runs away, hangs or dies. */
  async call(trials: readonly Trial[]): Promise<Call[]> {
    if (this.isGivenUp) return [];
    const requests = trials.map(({ values, dice = ++this.#dice, typed = [] }) => ({
      args: this.#order.map((name) => values[name]),
      dice,
      typed,
    }));
    const calls = await this.script.call(this.name, requests);
    this.isGivenUp = calls.some(({ isFatal }) => isFatal);
    return calls;
  }
}
