import { InputError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import { type Line, lineError } from "./lines.ts";

/** Titles are told from rows by these alone, so that no new piece can make a row of a title. */
export const SYMBOLS = new Set(".0PEM#SGLR12");

export interface Row extends Line {
  /** In upper case. "" is an empty cell. */
  readonly tiles: readonly string[];
}

export function isEmpty({ tiles }: Row): boolean {
  return tiles.every((tile) => tile === "");
}

function strays({ tiles }: Row): string[] {
  return tiles.filter((tile) => tile !== "" && !SYMBOLS.has(tile));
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
  if (isHeading(rows.slice(start))) {
    throw lineError(
      first,
      "This may be a row or a heading. Remove a heading; in a row, write floor as . and close the gap.",
    );
  }
  return start;
}

function isMostlyFloor(row: Row): boolean {
  const ground = row.tiles.some((tile) => /^[.0#]$/.test(tile));
  return ground && strays(row).length <= Math.max(1, row.tiles.length / 3);
}

/** Could this line above the board's `first` row be one more row, with a slip in it? */
function couldBeRow(row: Row, first: Row): boolean {
  const filled = row.tiles.filter(Boolean);
  // `My first world` has words, where `LM,.,RBM` has tiles.
  const hasWords =
    /\p{Ll}{2}/u.test(row.text) &&
    (row.tiles.join("") !== row.text.trim().toUpperCase() || /[\s,;]/.test(first.text.trim()));
  const hasTiles = strays(row).length * 2 < filled.length || (!hasWords && filled.every((tile) => tile.length <= 3));
  if (!hasTiles) return false;

  const touches = row.number >= first.number - 1;
  const misfit = Math.abs(row.tiles.length - first.tiles.length);
  // `XXXXX` right above a board five wide, or `x,,` among rows of three cells
  if (misfit === 0 && (touches || row.tiles.includes(""))) return true;
  // `..x.`, but not a date
  return isMostlyFloor(row) && (touches || misfit <= 1);
}

/** `2021` set off from the board, or a spreadsheet's `0,1,2`, is made of symbols and yet is likely a heading. */
function isHeading([first, second, third]: readonly Row[]): boolean {
  const symbols = first?.tiles.join("") ?? "";
  const isSetOff = first && second && third && second.number - first.number > third.number - second.number;
  return symbols === "012" || (/^[12]\d+$/.test(symbols) && isSetOff === true);
}
