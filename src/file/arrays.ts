import { quote } from "../core/text.ts";
import { tilesOf } from "./cells.ts";
import { type Line, lineError } from "./lines.ts";

/** What may stand before an array: `maze = `, `Maze: `, `const maze: string[][] = `, `array(`, Chrome's `(7) `. */
const LABEL = /^(?!\s*"?seed\b)(?:[^[{=]{0,60}(?:\[\])*\s*=)?[^[{]{0,60}/i;
/** The start of an array, and not of a title such as `[Draft] My maze`. */
const OPENING = /^(?:\[\s*(?:$|[["'‘“]|\S[\s,;]|\w+: \[)|\{\s*(?:$|\{|\w+: \[|["'].["'][\s,]))/;
/** A row, or else a word that is in no row and is no label such as `maze:`. */
const INNERMOST = /\[([^[\]]*)\]|\w{1,20}:|\(\d+\)|([^\s[\],;)]+)/g;

/** Rewrites an array, as a program printed it, as one line a row. Other lines pass through. */
export function withoutBrackets(lines: readonly Line[]): readonly Line[] {
  const first = lines.findIndex(({ text }) => OPENING.test(text.replace(LABEL, "")));
  const last = lines.findLastIndex(({ text }) => /[\]}]/.test(text));
  if (first < 0 || last < first) return lines;
  return [...lines.slice(0, first), ...rowsOf(lines.slice(first, last + 1)), ...lines.slice(last + 1)];
}

function rowsOf(lines: readonly Line[]): Line[] {
  const printed = lines
    .map(({ text }) => text)
    .join("\n")
    .replace(LABEL, "")
    .replaceAll("{", "[")
    .replaceAll("}", "]");
  // In a nest of arrays, console.log may wrap a row over lines. In a single one, a new line or a ; starts a row.
  const nested = printed.indexOf("[") !== printed.lastIndexOf("[");
  const rows: Line[] = [];
  let [index, scanned] = [0, 0];
  const numberAt = (offset: number): number => {
    for (; scanned < offset; scanned++) if (printed[scanned] === "\n") index++;
    return lines[index]?.number ?? 0;
  };

  for (const { 1: inside = "", 2: stray, index: start } of printed.matchAll(INNERMOST)) {
    if (stray) throw lineError({ number: numberAt(start) }, `${quote(stray)} is in no row. Remove it.`);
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
