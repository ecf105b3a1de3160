// What the checker and a host say to each other, as a line of JSON each. The hosts are host.ts and
// python/hosts/homework.py. They only call and capture: all judging is done by the checker.

export type Task = "create" | "move";

/** The first request. Either spelling of a name will do in either language. */
export interface Load {
  readonly names: Readonly<Record<Task, readonly string[]>>;
  /** For the questions of one call, in order. A call that asks for more is stopped. */
  readonly answers: readonly string[];
  /** A call that displays more often than this is stopped. */
  readonly mostWrites: number;
  /** Characters kept from the end of what a call displays. */
  readonly keptText: number;
}

/** Every later request. It gets a reply for each call, but none after one that went on asking or displaying. */
export interface Calls {
  readonly task: Task;
  readonly args: readonly unknown[];
  readonly times: number;
}

/** What happened in one call, or in running the file. */
export interface Reply {
  /** For `Load`: the name under which each function was found. */
  readonly result?: unknown;
  /** The end of what was displayed, questions included. */
  readonly shown: string;
  readonly questions: number;
  readonly stopped?: "asking" | "displaying" | "exit";
  readonly error?: string;
}
