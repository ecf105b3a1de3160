import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";

// Every JavaScript host has this, but the engine is compiled without any host's types.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Several times what the largest board takes with a line for each tile. */
const MOST_LINES = 50_000;

export interface Line {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  readonly text: string;
}

export function lineError({ number }: Pick<Line, "number">, message: string): InputError {
  return new InputError(`Line ${number}: ${message}`);
}

/** Runs `read`, and puts the line's number on any complaint that it makes. */
export function onLine<T>(line: Pick<Line, "number">, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? lineError(line, error.message) : error;
  }
}

export function checkSize(bytes: number, what = "file"): void {
  if (bytes > LIMITS.bytes) throw new InputError(`The ${what} is over the limit of 1 MB. Is it really a game?`);
}

/** The lines that are not empty. */
export function linesOf(source: string | Uint8Array): Line[] {
  checkSize(source.length);
  const text = typeof source === "string" ? source : decode(source);
  if (text.includes("\0")) throw new InputError("This is not a text file. From a spreadsheet, save it as CSV.");
  const lines: Line[] = [];
  const texts = text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replaceAll("…", "...")
    .split(/\r\n|[\r\n]/);
  for (const [above, line] of texts.entries()) {
    if (line !== "" && lines.push({ number: above + 1, text: line }) > MOST_LINES) {
      throw lineError({ number: above + 1 }, "No game needs so many lines. Keep one game a file.");
    }
  }
  return lines;
}

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** UTF-16 shows in its byte-order mark or, without one, in the zero half of its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}
