import { hasHero, isEmpty, type Row, rowOf } from "./cells.ts";
import { lineError } from "./lines.ts";
import { isDrawn, WORD } from "./titles.ts";

/** `7`, `c`, `V7` or `Row 7`, quoted or not, with what sets it off from the first tile. */
const ROW_LABEL = /^[\s,;]*"?((?:row ?|[a-z])?\d{1,2}|[a-z]{1,2})"?(?: *[:)] *|\.? *[,;\t]|\.? +)/i;
const SIZE = /^[\s,;]*(\d+)(?:(?: ?[x×] ?|[\s,;]+)(\d+))?[\s,;]*$/i;
/** Letters count from here, so that no run of labels mixes them with numbers. */
const LETTER_A = 1000;
const AMBIGUOUS = "Remove labels; write a board of such tiles with nothing between them.";

/** Could all these words be tiles of this game? */
export type AreTiles = (words: readonly string[]) => boolean;

/** Takes off the labels of rows and columns, and a size line. Where labels could be tiles, it refuses. */
export function withoutLabels(all: readonly Row[], areTiles: AreTiles): readonly Row[] {
  const footer = all.findLast((row) => !isEmpty(row));
  if (footer?.isBracketed) return withoutSize(all, areTiles);
  const hasFooter = footer && columnsOf(footer, areTiles) > 0 && !areTiles(footer.tiles);
  const rows = all.filter((row) => !hasFooter || row !== footer);
  return withoutSize(withoutRowLabels(rows, areTiles) ?? withoutHeading(rows, areTiles), areTiles);
}

/** With their heading, if they have one. Gives undefined if the rows have no labels. */
function withoutRowLabels(rows: readonly Row[], areTiles: AreTiles): Row[] | undefined {
  const drawn = rows.filter((row) => !isEmpty(row));
  const run = labelledRun(drawn);
  // A heading that counts from 0 would pass for the row before row 1.
  if (run[0] && run[1] && heads(run[0], run.slice(1).map(bare), areTiles)) run.shift();
  const [first] = run;
  if (!first) return undefined;
  const [above, start, body] = [drawn.at(-run.length - 1), rows.indexOf(first), run.map(bare)];
  if (above && heads(above, body, areTiles)) return under(above, [...rows.slice(0, start), ...body], areTiles);

  const isBoard = body.every(({ tiles }) => tiles.length === body[0]?.tiles.length) && hasHero(body);
  if (!isBoard || run.length < 2 || (above?.tiles.length === first.tiles.length && areTiles(above.tiles)))
    return undefined;
  if (!run.every((row) => areTiles(row.tiles))) return [...rows.slice(0, start), ...body];
  if (!isSequence(run.map(labelOf))) return undefined;
  throw lineError(first, `The first column may be labels or tiles. ${AMBIGUOUS}`);
}

/** The last rows, as far up as their labels count up from the start, or down to it. */
function labelledRun(rows: readonly Row[]): Row[] {
  const rankAt = (fromEnd: number): number => rankOf(labelOf(rows.at(-fromEnd)));
  const step = rankAt(2) > rankAt(1) ? 1 : -1;
  let length = 0;
  while (rankAt(length + 1) === rankAt(1) + step * length) length++;
  return isStart(rankAt(step > 0 ? 1 : length)) ? rows.slice(rows.length - length) : [];
}

function labelOf(row: Row | undefined): string {
  // `1. Intro` is a title.
  const [, label = ""] = ROW_LABEL.exec(row?.text ?? "") ?? [];
  return row && label && !WORD.test(bare(row).text) ? label : "";
}

function bare(row: Row): Row {
  return rowOf({ number: row.number, text: row.text.replace(ROW_LABEL, ""), isFramed: true });
}

/** For labels over the columns alone. */
function withoutHeading(rows: readonly Row[], areTiles: AreTiles): readonly Row[] {
  const width = rows.findLast((row) => !isEmpty(row))?.tiles.length;
  const isTop = (row: Row): boolean =>
    columnsOf(row, areTiles) > 0 || (row.tiles.length === width && !isEmpty(row) && isDrawn(row));
  const top = rows.find(isTop);
  if (!top || !heads(top, rows.slice(rows.indexOf(top) + 1), areTiles)) return rows;
  if (!areTiles(top.tiles)) return under(top, rows, areTiles);
  // The form that we write has no labels.
  if (top.text.trim() === top.tiles.join("")) return rows;
  throw lineError(top, `This may be a row or the columns' labels. ${AMBIGUOUS}`);
}

/** Is this line one label for each column of the board? */
function heads(heading: Row, body: readonly Row[], areTiles: AreTiles): boolean {
  const [width, drawn] = [columnsOf(heading, areTiles), body.filter((row) => !isEmpty(row))];
  const fits = ({ tiles }: Row): boolean => tiles.length >= width && !tiles.slice(width).some(Boolean);
  return width > 0 && hasHero(drawn) && drawn.every(fits);
}

/** Drops a heading. It tells how wide the board is, so what lies beyond is padding. */
function under(heading: Row, rows: readonly Row[], areTiles: AreTiles): Row[] {
  const [start, width] = [rows.indexOf(heading), columnsOf(heading, areTiles)];
  const body = rows.slice(start + 1).map((row) => ({ ...row, tiles: row.tiles.slice(0, width), isFramed: true }));
  return [...rows.slice(0, start), ...body];
}

/** How many columns a line labels, after a corner such as `(index)`. It is 0 for any other line. */
function columnsOf({ tiles }: Row, areTiles: AreTiles): number {
  const [corner = "", ...labels] = tiles.filter(Boolean);
  if (isSequence([corner, ...labels])) return labels.length + 1;
  return isSequence(labels) && !areTiles([corner]) ? labels.length : 0;
}

function isSequence(labels: readonly string[]): boolean {
  const first = rankOf(labels[0] ?? "");
  // With one character a column, 9 is followed by 0.
  const follows = (label: string, x: number): boolean => rankOf(label) === first + x || label === `${(first + x) % 10}`;
  return labels.length > 1 && isStart(first) && labels.every(follows);
}

function isStart(value: number): boolean {
  return value === 0 || value === 1 || value === LETTER_A;
}

/** NaN for a word that is no label. */
function rankOf(label: string): number {
  if (!/^[a-z]{1,2}$/i.test(label)) return Number(/^(?:row ?|[a-z])?(\d{1,2})$/i.exec(label)?.[1]);
  return [...label].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1 + LETTER_A;
}

/** Drops `10`, `5 7` or `20x20` from above a board of that size. */
function withoutSize(rows: readonly Row[], areTiles: AreTiles): readonly Row[] {
  const drawn = rows.filter((row) => !isEmpty(row));
  const width = drawn.at(-1)?.tiles.length;
  const top = drawn.findIndex((row) => !SIZE.test(row.text) && row.tiles.length === width);
  const isSize = (row: Row, y: number): boolean => {
    const [, first, second = first] = SIZE.exec(row.text) ?? [];
    const sides = [`${width}`, `${drawn.length - Math.max(top, y + 1)}`];
    const matches =
      first === second ? sides.includes(first ?? "") : sides.sort().join() === [first, second].sort().join();
    return matches && !(row.tiles.length === width && areTiles(row.tiles));
  };
  const sizes = new Set(drawn.slice(0, Math.max(top, 0)).filter(isSize));
  return rows.filter((row) => !sizes.has(row));
}
