import { quote } from "../core/text.ts";
import { tilesOf } from "./cells.ts";
import type { Header } from "./header.ts";
import { type Line, lineError } from "./lines.ts";
import { boardStart, isEmpty, type Row } from "./titles.ts";

/** A Markdown fence, or MATLAB's prompt. */
const WRAPPING = /^(```|>>\s*$)/;
const FLOOR = /^[.0]$/;

/** The board in the lines that are no header: a line a row, in upper case, with no separators. */
export function boardRows(lines: readonly Line[], header: Header): Line[] {
  const rows = lines
    .filter(({ text }) => !WRAPPING.test(text))
    .map(({ number, text }): Row => ({ number, text, tiles: tilesOf(text).map(upperCase) }));
  const [start, end] = [boardStart(rows), rows.findLastIndex((row) => !isEmpty(row)) + 1];
  const drawn = rows.slice(start, end).filter((row) => !isEmpty(row));
  const trimmed = withoutMargins(drawn);

  const spellsFloor = drawn.some(({ tiles }) => tiles.some((tile) => FLOOR.test(tile)));
  const emptyIsFloor = (spellsFloor ? trimmed : drawn).some(({ tiles }) => tiles.includes(""));
  if (!emptyIsFloor) return trimmed.map(joined);

  const board = rows.slice(start, end).filter(({ tiles }) => tiles.length > 0);
  checkPadding(board, header, rows.slice(0, start));
  return withEdges(board, rows, header).map(joined);
}

/** Only a to z: other letters may turn into symbols, or into two letters. */
function upperCase(tile: string): string {
  return tile.replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

/** Less the empty columns left and right, which pad a board whose floor is spelt out. */
function withoutMargins(rows: readonly Row[]): Row[] {
  const left = rows.reduce((least, { tiles }) => Math.min(least, tiles.findIndex(Boolean)), Infinity);
  const right = rows.reduce((most, { tiles }) => Math.max(most, tiles.findLastIndex(Boolean)), 0);
  return rows.map((row) => ({ ...row, tiles: row.tiles.slice(left, right + 1) }));
}

/** A spreadsheet pads every line to its longest. If that is a setting or a title, the board's own width is lost. */
function checkPadding(board: readonly Row[], header: Header, titles: readonly Row[]): void {
  if (board.some(({ tiles }) => tiles.at(-1))) return;
  const widths = [
    ...header.values(),
    ...titles.map(({ number, tiles }) => ({ number, columns: tiles.findLastIndex(Boolean) + 1 })),
  ];
  const widest = widths.find(({ columns }) => columns === board[0]?.tiles.length);
  if (!widest) return;
  throw lineError(
    widest,
    "The board's last column is empty, and may only be padding for this line. Put . on its floor.",
  );
}

/** Rows of empty cells above and below a board may be floor or may be blank lines. Only a maze's shape can tell. */
function withEdges(board: readonly Row[], rows: readonly Row[], header: Header): readonly Row[] {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const emptyRun = (from: number, by: number): Row[] => {
    const run: Row[] = [];
    for (let row = byNumber.get(from + by); row?.tiles.length && isEmpty(row); row = byNumber.get(row.number + by)) {
      run.push(row);
    }
    return run;
  };
  const top = board[0]?.number ?? 0;
  const above = emptyRun(top, -1).reverse();
  const below = emptyRun(board.at(-1)?.number ?? 0, 1);

  const over = top - above.length - 1;
  const underText = byNumber.get(over)?.tiles.length || [...header.values()].some(({ number }) => number === over);
  if (underText) above.shift();

  const whole = [...above, ...board, ...below];
  const isMaze = board.every(({ tiles }) => tiles.every((tile) => /^[PEM.0]?$/.test(tile)));
  const square = isMaze ? [board, whole].find(({ length }) => length === board[0]?.tiles.length) : undefined;
  const unsure = above[0] ?? below[0];
  if (square || !unsure) return square ?? board;
  throw lineError(unsure, "These empty cells may be floor or a blank line. Put . in one of them, or delete the line.");
}

function joined(row: Row): Line {
  const crowded = row.tiles.find((tile) => [...tile].length > 1);
  if (crowded)
    throw lineError(row, `${quote(crowded)} is not one tile. Give each tile one symbol, and put titles on top.`);
  return { number: row.number, text: row.tiles.map((tile) => tile || ".").join("") };
}
