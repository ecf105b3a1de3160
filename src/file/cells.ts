import type { Line } from "./lines.ts";

/** A line cut into tiles. It may yet be a title. */
export interface Row extends Line {
  /** In upper case. "" is an empty cell. */
  readonly tiles: readonly string[];
}

const QUOTED = /"(?:[^"]|"")*"/g;
/** One cell as MATLAB prints it: {'P'}, {["P"]} or {[0]}. */
const MATLAB_CELL = /\{\[?("."|'.'|.)\]?\}/g;

/** A board's commas come before its semicolons, and those before its tabs, which may only indent it. */
function likeliestSeparator(text: string): string | undefined {
  return [",", ";", "\t"].find((each) => text.includes(each));
}

/** Free text may hold any of them. */
export function firstSeparator(text: string): string | undefined {
  return /[,;\t]/.exec(text.trimStart())?.[0];
}

/** Cuts a line as a spreadsheet would. */
export function cellsOf(text: string, separatorOf = likeliestSeparator): string[] {
  const masked = text.replace(QUOTED, (quoted) => "_".repeat(quoted.length));
  const separator = separatorOf(masked);
  let from = 0;
  return (separator ? masked.split(separator) : [masked]).map(({ length }) => {
    from += length + 1;
    return unquoted(text.slice(from - length - 1, from - 1).trim());
  });
}

/** Takes off the quotes of a spreadsheet, a word processor, MATLAB or JavaScript. */
export function unquoted(cell: string): string {
  const [, doubled, other] = /^(?:"((?:[^"]|"")*)"|['‘’“”]([^'‘’“”]*)['‘’“”])$/.exec(cell) ?? [];
  return (doubled?.replaceAll('""', '"') ?? other ?? cell).trim();
}

/** A line's tiles, however they are separated. An empty cell gives "". */
export function tilesOf(text: string): string[] {
  const cells = cellsOf(text.replace(MATLAB_CELL, "$1"));
  const [only, ...others] = cells.filter(Boolean);
  if (only === undefined) return cells.length > 1 ? cells : [];
  if (others.length > 0 || only.length === 1) return cells;
  const words = only.split(/\s+/).map(unquoted);
  return words.length > 1 ? words : [...only];
}

/** Only a to z go to upper case: other letters may turn into symbols, or into two letters. */
export function rowOf(line: Line): Row {
  return { ...line, tiles: tilesOf(line.text.replace(/[a-z]+/g, (letters) => letters.toUpperCase())) };
}

export function isEmpty({ tiles }: Row): boolean {
  return tiles.every((tile) => tile === "");
}

export function hasHero(rows: readonly Row[]): boolean {
  return rows.some(({ tiles }) => tiles.includes("P"));
}

/** Less the padding of empty cells round it. */
export function unpadded(text: string): string {
  return /[^\s,;](?:.*[^\s,;])?/s.exec(text)?.[0] ?? "";
}
