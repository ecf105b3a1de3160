import { InputError } from "../core/errors.ts";
import { printable } from "../core/text.ts";

export const CHECK_FAILED = 1;
export const BAD_INPUT = 2;

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "Part of that path is not a folder.",
  EISDIR: "That is a folder, not a file.",
  EACCES: "Permission is denied.",
  ENOSPC: "The disk is full.",
};

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** One line of JSON. Escapes keep it valid and keep a user's text from driving the terminal. */
export function printJson(value: object): void {
  print(printable(JSON.stringify(value)));
}

/** Reports a user's mistake, or a refusal by the system, with no stack trace. A fault of ours keeps its trace. */
export function complain(error: unknown, about?: string): void {
  const refused = error instanceof Error && "syscall" in error && "code" in error;
  if (!(error instanceof InputError || refused)) throw error;
  const cause = (refused && about && SYSTEM_FAULTS[String(error.code)]) || error.message;
  process.stderr.write(`${printable(`goldmaze: ${about ? `${about}: ` : ""}${cause}`)}\n`);
  process.exitCode = BAD_INPUT;
}
