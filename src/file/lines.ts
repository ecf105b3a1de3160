import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";

/** Several times what the largest board takes with a line for each tile. */
const MOST_LINES = 50_000;

export interface Line {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  /** With plain spaces and dots for the ones that a word processor puts in. */
  readonly text: string;
  readonly typed?: string;
  /** It was a row of an array. */
  readonly isBracketed?: boolean;
  /** It stood in a table, or among labels. */
  readonly isFramed?: boolean;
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
export function linesOf(text: string): Line[] {
  checkSize(text.length);
  if (text.includes("\0")) throw new InputError("This is not a text file. From a spreadsheet, save it as CSV.");
  if (/^\s*\{\s*"version"/.test(text) && /"(goldmaze|over|won)"/.test(text)) {
    throw new InputError("This is saved progress, not a game. Bring it in with Import, or `goldmaze import`.");
  }
  const lines: Line[] = [];
  for (const [above, typed] of text.split(/\r\n|[\r\n]/).entries()) {
    const line = { number: above + 1, text: typed && tidied(typed), typed };
    if (line.text !== "" && lines.push(line) > MOST_LINES)
      throw lineError(line, "No pack needs so many lines. Split it.");
  }
  return lines;
}

function tidied(text: string): string {
  return text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replaceAll("…", "...")
    .replace(/\[,(\d+)\]|^\s*\[(\d+),\](?= )/g, "$1$2"); // R's labels, which are no arrays
}
