import { quote } from "../core/text.ts";
import { tilesOf } from "./cells.ts";
import { type Line, lineError } from "./lines.ts";

/** The first line of a printed array, up to its bracket: `[`, `maze = [`, `const maze = [`, `array([`. */
const OPENING = /^\s*(?:[\w ]{1,40}=\s*)?(?:[\w.]{1,20}\()?(?=\[\s*(?:$|[["'‘“]|\S[\s,;\]]))/;
/** One cell as MATLAB prints it: {'P'}, {["P"]} or {[0]}. */
const MATLAB_CELL = /\{\[?("."|'.'|.)\]?\}/g;
const INNERMOST = /\[([^[\]]*)\]|([^\s[\],;)]+)/g;

/** Rewrites an array, as a program printed it, as one line a row. Other lines pass through. */
export function withoutBrackets(given: readonly Line[]): Line[] {
  const lines = given.map(({ number, text }) => ({
    number,
    text: text.replace(MATLAB_CELL, "$1").replaceAll("{", "[").replaceAll("}", "]"),
  }));
  const first = lines.findIndex(({ text }) => OPENING.test(text));
  const last = lines.findLastIndex(({ text }) => text.includes("]"));
  if (first < 0 || last < first) return lines;
  return [...lines.slice(0, first), ...rowsOf(lines.slice(first, last + 1)), ...lines.slice(last + 1)];
}

function rowsOf(lines: readonly Line[]): Line[] {
  const printed = lines
    .map(({ text }) => text)
    .join("\n")
    .replace(OPENING, "");
  // In a nest of arrays, console.log may wrap a row over lines. In a single one, a new line or a ; starts a row.
  const nested = printed.indexOf("[") !== printed.lastIndexOf("[");
  const rows: Line[] = [];
  let [index, scanned] = [0, 0];
  const numberAt = (offset: number): number => {
    for (; scanned < offset; scanned++) if (printed[scanned] === "\n") index++;
    return lines[index]?.number ?? 0;
  };

  for (const { 1: inside, 2: stray = "", index: start } of printed.matchAll(INNERMOST)) {
    if (inside === undefined) throw lineError({ number: numberAt(start) }, `${quote(stray)} is in no row. Remove it.`);
    for (const { 0: row, index: offset } of inside.matchAll(nested ? /.+/gs : /[^;\n]+/g)) {
      const number = numberAt(start + 1 + offset);
      const text = row.replaceAll("\n", " ").trim().replace(/,$/, "");
      const tiles = tilesOf(text);
      const holdsWholeRows = tiles.every((tile) => tile.length > 1);
      for (const each of holdsWholeRows ? tiles : [text]) rows.push({ number, text: each });
    }
  }
  return rows;
}
