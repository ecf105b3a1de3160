import { PIECES } from "../core/board.ts";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import { type Line, lineError } from "./lines.ts";

export interface Row extends Line {
  /** In upper case. "" is an empty cell. */
  readonly tiles: readonly string[];
}

export function isEmpty({ tiles }: Row): boolean {
  return tiles.every((tile) => tile === "");
}

function strays({ tiles }: Row): string[] {
  return tiles.filter((tile) => tile !== "" && !PIECES.has(tile));
}

/** The index of the board's first row. All above it must be titles or blank. */
export function boardStart(rows: readonly Row[]): number {
  const whole = rows.findIndex((row) => !isEmpty(row) && strays(row).length === 0);
  // With no whole row, start at a damaged one, so that the message names its fault.
  const start = whole >= 0 ? whole : rows.findIndex((row) => row.tiles.includes("P") || isMostlyFloor(row));
  const first = rows[start];
  if (!first)
    throw new InputError('There is no board. Draw one under the settings, with a line a row, such as "P..L".');

  for (const row of rows.slice(0, start)) {
    if (isEmpty(row) || !couldBeRow(row, first)) continue;
    const fix = "Mend it if this is a row of the board; if it is a title, reword it or remove it.";
    throw lineError(row, `${quote(strays(row)[0] ?? "")} is no symbol of a board. ${fix}`);
  }
  return start;
}

function isMostlyFloor(row: Row): boolean {
  const ground = row.tiles.some((tile) => /^[.0#]$/.test(tile));
  return ground && strays(row).length <= Math.max(1, row.tiles.length / 3);
}

function couldBeRow(row: Row, first: Row): boolean {
  const touches = row.number >= first.number - 1;
  const misfit = Math.abs(row.tiles.length - first.tiles.length);
  const filled = row.tiles.filter(Boolean);
  const isWord = /^\W*\p{L}\p{Ll}+\W*$/u.test(row.text) && /[\s,;]/.test(first.text.trim());
  const likeTiles = filled.every((tile) => tile.length === 1) || strays(row).length * 2 < filled.length;
  if (misfit === 0 && likeTiles && !isWord && (touches || row.tiles.includes(""))) return true;
  return isMostlyFloor(row) && likeTiles && (touches || misfit <= 1);
}
