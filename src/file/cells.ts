const QUOTED = /"(?:[^"]|"")*"/g;
/** One cell as MATLAB prints it: {'P'}, {["P"]} or {[0]}. */
const MATLAB_CELL = /\{\[?("."|'.'|.)\]?\}/g;

/** Cuts a line at its commas, else its semicolons, else its tabs, as a spreadsheet would. */
export function cellsOf(text: string): string[] {
  const masked = text.replace(QUOTED, (quoted) => "_".repeat(quoted.length));
  const separator = [",", ";", "\t"].find((each) => masked.includes(each));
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

/** Less the padding of empty cells round it. */
export function unpadded(text: string): string {
  return /[^\s,;](?:.*[^\s,;])?/s.exec(text)?.[0] ?? "";
}
