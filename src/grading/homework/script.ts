import { InputError } from "../../core/errors.ts";
import { languageOf } from "../programs/languages.ts";
import { type Launch, type Launcher, type Program, ProgramError } from "../programs/program.ts";
import { wrongKind } from "../programs/wrong-kind.ts";
import type { Calls, Load, Reply, Task } from "./messages.ts";

const TASKS = ["create", "move"] as const;

const LANGUAGES = {
  python: {
    names: { create: "create_maze", move: "make_move" },
    define: "Define it at the top level of the file, with exactly that name.",
    guard: 'Put any code that plays the game under `if __name__ == "__main__":`.',
  },
  javascript: {
    names: { create: "createMaze", move: "makeMove" },
    define: "Define it at the top level of the file, with exactly that name. A module must also export it.",
    guard: "Put any code that plays the game in a function, and hand the file in without calling it.",
  },
};

const LOAD: Load = {
  names: {
    create: Object.values(LANGUAGES).map(({ names }) => names.create),
    move: Object.values(LANGUAGES).map(({ names }) => names.move),
  },
  // Two 3s suit a script that starts by asking for a size and monsters. The rest find any range of guesses.
  answers: [3, 3, ...Array.from({ length: 101 }, (_, guess) => [1, guess]).flat()].map(String),
  mostWrites: 5000,
  // Enough for a message that is followed by the maze and by long health bars.
  keptText: 20_000,
};

const STOPS = {
  asking: `It was still asking after ${LOAD.answers.length} answers. It should ask only for a guess, which comes as text: turn that into a number before you compare it.`,
  displaying: "It went on displaying and never returned. Does a loop fail to end? Health can fall below 0.",
  exit: "It ended the whole program. Return the results, and let the caller stop the game.",
};

/** So many calls share one time limit, so that a slow function cannot hold up the class for long. */
const CALLS_A_LIMIT = 250;
/** A request counts as at least this many calls, since a busy machine is slow to pass it on. */
const LEAST_CALLS = 10;
const EXTRA_LOAD_SECONDS = 3;

/** One call of a student's function. */
export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
  readonly result?: unknown;
  readonly shown: string;
  readonly questions: number;
  /** Why nothing came back. */
  readonly error?: string | undefined;
}

/** A student's file, running in a process of its own. */
export class Script {
  readonly isPython: boolean;
  /** What went wrong in running the file, if both functions could be graded all the same. */
  note: string | undefined;

  timedOut = false;
  readonly #launch: () => Promise<Program>;
  readonly #file: string;
  readonly #language: (typeof LANGUAGES)[keyof typeof LANGUAGES];
  readonly #seconds: number;
  #program: Program | undefined;
  #callsLeft = 0;
  #names: Partial<Record<Task, string>> = {};
  /** Why a function is not called, or is called no more. */
  readonly #faults: Partial<Record<Task, string>> = {};

  /** Throws an InputError for a file of another language. */
  constructor(launcher: Launcher, launch: Launch, seconds: number) {
    const file = launch.main;
    this.#launch = () => launcher(launch);
    const language = languageOf(file);
    if (language !== "python" && language !== "javascript") {
      throw new InputError(wrongKind(file) ?? `${file} is neither Python nor JavaScript. Hand in a .py or a .js file.`);
    }
    this.isPython = language === "python";
    this.#file = file;
    this.#language = LANGUAGES[language];
    this.#seconds = seconds;
  }

  /** Why that function could not be called at all, if so. */
  missing(task: Task): string | undefined {
    return this.#names[task] ? undefined : this.#faults[task];
  }

  /** Fewer than `times` come back if one runs away. A function that has hung or killed its process gets no more. */
  async call(task: Task, args: readonly unknown[], times = 1): Promise<Call[]> {
    const program = this.#faults[task] ? undefined : (this.#program ?? (await this.#start()));
    const name = this.#names[task];
    if (!program || !name) return [];

    const calls: Call[] = [];
    try {
      while (calls.length < times) {
        if (calls.length % CALLS_A_LIMIT === 0) {
          this.#request(program, { task, args, times: Math.min(CALLS_A_LIMIT, times - calls.length) });
        }
        const reply = await readReply(program);
        const { result, shown, questions, stopped } = reply;
        calls.push({ name, args, result, shown, questions, error: stopped ? STOPS[stopped] : reply.error });
        if (stopped && stopped !== "exit") break;
      }
    } catch (error) {
      calls.push({ name, args, shown: "", questions: 0, error: await this.#giveUp([task], error) });
    }
    return calls;
  }

  async end(): Promise<void> {
    await this.#program?.end();
    this.#program = undefined;
  }

  #request(program: Program, request: Calls): void {
    const cost = Math.max(request.times, LEAST_CALLS);
    if (cost > this.#callsLeft) {
      program.allow(this.#seconds);
      this.#callsLeft = CALLS_A_LIMIT;
    }
    this.#callsLeft -= cost;
    program.send(JSON.stringify(request));
  }

  async #start(): Promise<Program | undefined> {
    const { names, define, guard } = this.#language;
    this.#program = await this.#launch();
    this.#names = {};
    this.#callsLeft = 0;
    try {
      this.#program.send(JSON.stringify(LOAD));
      this.#program.allow(this.#seconds + EXTRA_LOAD_SECONDS, true);
      const reply = await readReply(this.#program);
      this.#names = Object(reply.result);

      const error = reply.error;
      const cause = error ?? (reply.stopped && `${this.#file} plays the game as it is loaded. ${guard}`);
      for (const task of TASKS.filter((each) => !this.#names[each])) {
        this.#faults[task] = cause ?? `${this.#file} has no function ${names[task]}. ${define}`;
      }
      if (error && TASKS.every((task) => this.#names[task])) this.note = `Running the file itself fails: ${error}`;
    } catch (error) {
      await this.#giveUp(TASKS, error, ` That was while the file was being loaded. ${guard}`);
    }
    return this.#program;
  }

  async #giveUp(tasks: readonly Task[], error: unknown, advice = ""): Promise<string> {
    await this.end();
    if (!(error instanceof InputError)) throw error;
    this.timedOut ||= error instanceof ProgramError && error.kind === "timeout";
    for (const task of tasks) this.#faults[task] = error.message + advice;
    return error.message;
  }
}

async function readReply(program: Program): Promise<Reply> {
  const line = await program.nextLine();
  try {
    const reply = JSON.parse(line);
    if (typeof reply.shown === "string") return reply;
  } catch {
    // It is refused below.
  }
  throw new InputError("The program wrote to a file descriptor that the checker uses.");
}
