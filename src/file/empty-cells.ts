// In a separated file an empty cell is floor, but a spreadsheet also pads lines and spells blank lines with them.

import { LIMITS } from "../core/limits.ts";
import { isEmpty, type Row } from "./cells.ts";
import { lineError } from "./lines.ts";

/** What the rest of the file tells about a board's empty cells. */
export interface Surroundings {
  /** The lines that a spreadsheet may have padded the board to. */
  readonly widths: readonly { readonly number: number; readonly columns: number }[];
  /** The numbers of the lines with words on them. */
  readonly worded: ReadonlySet<number>;
  /** The numbers of all the lines that are not blank. */
  readonly written: ReadonlySet<number>;
}

function spellsFloor({ tiles }: Row): boolean {
  return tiles.some((tile) => /^[.0O]$/.test(tile));
}

/** A table or labels show just where a board ends, so no empty cell of theirs is in doubt. */
export function withFramedFloor(rows: readonly Row[]): readonly Row[] {
  if (rows.some((row) => row.isFramed && spellsFloor(row))) return rows;
  return rows.map((row) => (row.isFramed ? { ...row, tiles: row.tiles.map((tile) => tile || ".") } : row));
}

/** The board that starts at `rows[start]`, with no empty cell left but those that are floor. */
export function withoutPadding(rows: readonly Row[], start: number, around: Surroundings): readonly Row[] {
  const board = rows.slice(start, rows.findLastIndex((row) => !isEmpty(row)) + 1).filter(({ tiles }) => tiles.length);
  const drawn = board.filter((row) => !isEmpty(row));
  const trimmed = withoutMargins(drawn);
  const emptyIsFloor = (drawn.some(spellsFloor) ? trimmed : drawn).some(({ tiles }) => tiles.includes(""));
  if (!emptyIsFloor) return trimmed;

  const titles = rows.slice(0, start).map(({ number, tiles }) => ({ number, columns: filledWidth(tiles) }));
  checkLastColumn(board, [...around.widths, ...titles]);
  return withEmptyRows(board, rows, around);
}

export function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** Less the empty columns left and right, which pad a board whose floor is spelt out. */
function withoutMargins(rows: readonly Row[]): Row[] {
  const left = rows.reduce((least, { tiles }) => Math.min(least, tiles.findIndex(Boolean)), Infinity);
  const right = rows.reduce((most, { tiles }) => Math.max(most, filledWidth(tiles)), 0);
  return rows.map((row) => ({ ...row, tiles: row.tiles.slice(left, right) }));
}

/** A spreadsheet pads every line to its longest. If that is no row of this board, the board's own width is lost. */
function checkLastColumn(board: readonly Row[], widths: Surroundings["widths"]): void {
  const widest = widths.find(({ columns }) => columns === board[0]?.tiles.length);
  if (!widest || board.some(({ tiles }) => tiles.at(-1))) return;
  throw lineError(
    widest,
    "The board's last column is empty, and may only be padding for this line. Put . on its floor.",
  );
}

/** Empty cells above and below a board, and empty lines inside it, may be floor. Only a square's shape can tell. */
function withEmptyRows(board: readonly Row[], rows: readonly Row[], { worded, written }: Surroundings): readonly Row[] {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const [top, width] = [board[0]?.number ?? 0, board[0]?.tiles.length ?? 0];
  const above = emptyRun(byNumber, top, -1).reverse();
  const below = emptyRun(byNumber, board.at(-1)?.number ?? 0, 1);
  if (worded.has(top - above.length - 1)) above.shift();
  const isSpacing = isDoubleSpaced([...written]) || isDoubleSpaced(board.map(({ number }) => number));
  const gaps = (isSpacing ? [] : gapsIn(board, written)).map((number) => ({
    number,
    text: "",
    tiles: Array<string>(Math.min(width, LIMITS.side)).fill(""),
  }));

  const whole = [...above, ...board, ...below];
  const filled = [...whole, ...gaps].sort((one, other) => one.number - other.number);
  // A file that spells an empty row with cells does not also spell it with an empty line.
  const shapes = rows.some((row) => row.tiles.length > 0 && isEmpty(row)) ? [board, whole] : [board, filled];
  const square = mustBeSquare(board) ? shapes.find(({ length }) => length === width) : undefined;
  const [edge, gap] = [above[0] ?? below[0], gaps[0]];
  if (square) return square;
  if (edge)
    throw lineError(edge, "These empty cells may be floor or a blank line. Put . in one of them, or delete the line.");
  if (gap) throw lineError(gap, "This empty line may be a row of floor. Put . in its cells, or delete the line.");
  return board;
}

function emptyRun(byNumber: ReadonlyMap<number, Row>, from: number, by: number): Row[] {
  const run: Row[] = [];
  for (let row = byNumber.get(from + by); row?.tiles.length && isEmpty(row); row = byNumber.get(row.number + by)) {
    run.push(row);
  }
  return run;
}

/** The blank lines among a board's rows. */
function gapsIn(board: readonly Row[], written: ReadonlySet<number>): number[] {
  const [top, bottom] = [board[0]?.number ?? 0, board.at(-1)?.number ?? 0];
  const gaps: number[] = [];
  for (let number = top; number < bottom && gaps.length < LIMITS.side; number++) {
    if (!written.has(number)) gaps.push(number);
  }
  return gaps;
}

function isDoubleSpaced(numbers: readonly number[]): boolean {
  return numbers.length > 2 && numbers.slice(1).every((number, above) => number - 1 !== numbers[above]);
}

/** A board with no treasure is a maze, which is square. */
function mustBeSquare(board: readonly Row[]): boolean {
  return board.every(({ tiles }) => tiles.every((tile) => /^[PEM.0O]?$/.test(tile)));
}
