import { InputError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import { isEmpty, type Row } from "./cells.ts";
import { lineError } from "./lines.ts";
import { FIRST_SYMBOLS, SYMBOLS } from "./vocabulary.ts";

/** `Solo` is a word, though each of its letters could be a tile. */
export const WORD = /\p{Lu}\p{Ll}{2}/u;

function strays({ tiles }: Row, symbols = FIRST_SYMBOLS): string[] {
  return tiles.filter((tile) => tile !== "" && !symbols.has(tile));
}

/** The index of the board's first row. All above it must be titles or blank. */
export function boardStart(lines: readonly Row[], isNewer: boolean): number {
  const rows = lines.filter((row) => !isEmpty(row));
  const fits = (row: Row): boolean => row.tiles.length === rows.at(-1)?.tiles.length && isDrawn(row);
  // With no whole row, start at a damaged one, so that the message names its fault.
  const isDamaged = (row: Row): boolean => row.tiles.includes("P") || isMostlyFloor(row);
  const anchor = rows.find((row) => !strays(row)[0]) ?? rows.find(fits) ?? rows.find(isDamaged);
  if (!anchor) throw new InputError('There is no board. Draw one under the settings, a line a row, such as "P..L".');

  // Rows with symbols that format 1 lacks may stand above that one.
  const board = rows.slice(rows.indexOf(anchor));
  const newSymbols = new Set(board.flatMap((row) => strays(row)));
  const isSeparated = /[\s,;]/.test(anchor.text.trim());
  let [first = anchor, second] = board;
  for (const row of rows.slice(0, -board.length).reverse()) {
    const isInStep = second && hasGround(row) && !isSetOff(row, first, second);
    const isLikeBoard = fits(row) && (isNewer || newSymbols.size > 0 || isInStep);
    if (!isLikeBoard && !couldBeRow(row, first, isSeparated)) continue;
    checkRow(row, newSymbols);
    for (const symbol of strays(row)) newSymbols.add(symbol);
    [first, second] = [row, first];
  }
  const start = lines.indexOf(first);
  if (!isHeading(first, lines.slice(start + 1))) return start;
  const fix = "Remove a heading; in a row, write floor as . and close the gap.";
  throw lineError(first, `This may be a row or a heading. ${fix}`);
}

/** The letter O is floor in `OOMO`, but not in `SOLO` over a board that has none. */
function checkRow(row: Row, newSymbols: ReadonlySet<string>): void {
  const { length } = row.tiles.filter((tile) => tile === "O");
  const isOFloor = newSymbols.has("O") || row.tiles.includes("P") || length * 2 > row.tiles.length;
  if (isDrawn(row) && (length === 0 || isOFloor)) return;
  const [stray = ""] = [...strays(row, SYMBOLS), ...strays(row)];
  const fix = "Mend it if this is a row of the board; if it is a title, reword it or remove it.";
  throw lineError(row, `${quote(stray)} is no symbol of a board. ${fix}`);
}

/** The lines that no title could be mistaken for. */
export function surelyRows(lines: readonly Row[]): Row[] {
  const rows = lines.filter((row) => !isEmpty(row));
  const drawn = rows.filter(isDrawn);
  if (drawn.length > 1) return drawn;
  return rows.filter((row) => !strays(row)[0] || (row.tiles.includes("P") && hasGround(row) && !WORD.test(row.text)));
}

export function isDrawn(row: Row): boolean {
  return !strays(row, SYMBOLS)[0] && !WORD.test(row.text);
}

function hasGround({ tiles }: Row): boolean {
  return tiles.some((tile) => /^[.0#]$/.test(tile));
}

function isMostlyFloor(row: Row): boolean {
  return hasGround(row) && strays(row).length <= Math.max(1, row.tiles.length / 3);
}

function isSetOff(first: Row, second: Row, third: Row): boolean {
  return second.number - first.number > third.number - second.number;
}

/** Could this line above the board's `first` row be one more row, with a slip in it? */
function couldBeRow(row: Row, first: Row, isSeparated: boolean): boolean {
  const filled = row.tiles.filter(Boolean);
  // `My first world` has words, where `LM,.,RBM` has tiles.
  const hasWords = /\p{Ll}{2}/u.test(row.text) && (isSeparated || row.tiles.join("") !== row.text.trim().toUpperCase());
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
function isHeading(first: Row, [second, third]: readonly Row[]): boolean {
  const symbols = first.tiles.join("");
  return symbols === "012" || (/^[12]\d+$/.test(symbols) && !!second && !!third && isSetOff(first, second, third));
}
