// Leads each of Node's ways to the terminal to the desk: readline, standard input, file descriptors and packages.

import { EventEmitter } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import readline from "node:readline";
import readlinePromises from "node:readline/promises";
import { setImmediate } from "node:timers/promises";

/** The packages that courses ask with. They would read the real terminal, so ours stand in for them. */
const PACKAGES = {
  "prompt-sync": "module.exports = () => prompt;",
  "readline-sync": "exports.question = exports.prompt = prompt; exports.questionInt = (text) => Number(prompt(text));",
};

const TERMINAL: readonly unknown[] = [0, 1, 2, "/dev/stdin", "/dev/tty"];
const WAITING = Symbol("waiting");

export class Terminal {
  readonly #prompt: (question?: string) => string;
  /** It is both process.stdin and every interface that readline makes. */
  readonly #keyboard = new EventEmitter();
  /** The rest of a line that is being read a byte at a time. */
  #unread = Buffer.alloc(0);

  constructor(prompt: (question?: string) => string, display: (text: unknown) => void) {
    this.#prompt = prompt;
    this.#takeOverStreams();
    this.#takeOverFiles(display);
    syncBuiltinESMExports();
    installPackages();
  }

  /** Types a line whenever a call is waiting, and listens for one. */
  async answer(result: unknown): Promise<unknown> {
    while (result instanceof Promise && (await Promise.race([result, setImmediate(WAITING)])) === WAITING) {
      // An older listener may be that of a game which the file began, and which must stay where it is.
      const [onLine, onData] = ["line", "data"].map((event) => this.#keyboard.rawListeners(event).at(-1));
      if (onLine) onLine(this.#prompt());
      else if (onData) onData(`${this.#prompt()}\n`);
      else break;
    }
    return result;
  }

  #takeOverStreams(): void {
    const keyboard = this.#keyboard;
    const prompt = this.#prompt;
    Object.assign(keyboard, {
      fd: 0,
      async question(text: string, next?: (answer: string) => void): Promise<string> {
        const answer = await prompt(text);
        next?.(answer);
        return answer;
      },
      async *[Symbol.asyncIterator](): AsyncGenerator<string> {
        while (true) yield prompt();
      },
    });
    for (const name of ["close", "pause", "resume", "setEncoding", "setRawMode"])
      Object.assign(keyboard, { [name]: () => keyboard });
    for (const module of [readline, readlinePromises]) Object.assign(module, { createInterface: () => keyboard });
    Object.defineProperty(process, "stdin", { value: keyboard });
  }

  #takeOverFiles(display: (text: unknown) => void): void {
    divert("openSync", () => 0);
    divert("closeSync", () => {});
    divert("writeSync", display);
    divert("readFileSync", (encoding?: unknown) => (encoding ? String(this.#read()) : this.#read()));
    divert("readSync", (buffer: Uint8Array, start?: number | fs.ReadOptions, size?: number) => {
      const { offset = 0, length } = start instanceof Object ? start : { offset: start, length: size };
      const bytes = this.#read(length ?? buffer.length - offset);
      buffer.set(bytes, offset);
      return bytes.length;
    });
  }

  #read(most = Infinity): Buffer {
    const line = this.#unread.length > 0 ? this.#unread : Buffer.from(`${this.#prompt()}\n`);
    this.#unread = line.subarray(most);
    return line.subarray(0, most);
  }
}

/** When that function of fs is given the terminal, `standIn` gets its other arguments. */
function divert(name: keyof typeof fs & `${string}Sync`, standIn: (...rest: never[]) => unknown): void {
  const real = fs[name];
  const diverted = (file: unknown, ...rest: never[]): unknown =>
    TERMINAL.includes(file) ? standIn(...rest) : Reflect.apply(real, fs, [file, ...rest]);
  Object.assign(fs, { [name]: diverted });
}

/** A host runs in a copy of the student's files, so it may add to them. */
function installPackages(): void {
  for (const [name, code] of Object.entries(PACKAGES)) {
    const folder = join(process.env.GOLDMAZE_TOP ?? ".", "node_modules", name);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(join(folder, "package.json"), "{}");
    fs.writeFileSync(join(folder, "index.js"), code);
  }
}
