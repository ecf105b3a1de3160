// The commands that run a file of each language on this machine.

import { spawnSync } from "node:child_process";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { Unavailable } from "../../grading/programs/program.ts";
import { type Command, HEAP_MB } from "./process-group.ts";

const DOCUMENT = /\.(txt|csv|pdf|docx?|zip|png|jpe?g)$/i;

export function node(...words: string[]): Command {
  // Left alone, the space for short-lived objects starts too small to be quick, and grows through a long run.
  return {
    words: [
      process.execPath,
      `--max-old-space-size=${HEAP_MB}`,
      "--min-semi-space-size=16",
      "--max-semi-space-size=16",
      ...words,
    ],
  };
}

/** Asking for the real path spares each later start the wrapper of a version manager. */
const findPython = remembered(() => {
  const script = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";
  for (const name of ["python3", "python", "py"]) {
    const { status, stdout } = spawnSync(name, ["-c", script], { encoding: "utf8" });
    if (status === 0) return stdout;
  }
  return undefined;
});

/** Throws an Unavailable if there is no Python. */
export function python(...words: string[]): Command {
  const program = findPython() ?? missing("Python 3.8 or later", "python3", "https://www.python.org/downloads/");
  // A fixed hash seed makes the order of a set repeat. -B leaves no __pycache__ among the students' files.
  return { words: [program, "-B", ...words], env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" } };
}

const findJava = remembered(() => (spawnSync("java", ["-version"]).status === 0 ? "java" : undefined));

/** Throws an Unavailable if there is no Java. */
export function java(...words: string[]): Command {
  const program = findJava() ?? missing("A Java Development Kit, 11 or later,", "java", "https://adoptium.net/");
  return { words: [program, "-Xms32m", `-Xmx${HEAP_MB}m`, "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", ...words] };
}

/** For a file of any other language. An archive may have lost its right to run, so a #! line is enough. */
export function ownProgram(file: string): Command | undefined {
  const start = Buffer.alloc(256);
  const descriptor = openSync(file, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  const interpreter = /^#!(.+)/.exec(String(start))?.[1]?.trim().split(/\s+/);
  if (interpreter) return { words: [...interpreter, resolve(file)] };
  // Some disks mark every file as one that can be run, but a compiled program is never plain text.
  const isCompiled = statSync(file).size > start.length && start.includes(0) && (statSync(file).mode & 0o111) !== 0;
  const isRunnable = process.platform === "win32" ? /\.exe$/i.test(file) : isCompiled && !DOCUMENT.test(file);
  return isRunnable ? { words: [resolve(file)] } : undefined;
}

function missing(what: string, command: string, address: string): never {
  throw new Unavailable(
    `${what} is needed, and "${command}" was not found. Install it from ${address} and put it on the PATH.`,
  );
}

function remembered<T>(find: () => T): () => T {
  let found: [T] | undefined;
  return () => {
    found ??= [find()];
    return found[0];
  };
}
