import { wordsOf } from "../core/actions.ts";
import { quote } from "../core/text.ts";
import { type Entry, entryOf, isSetting } from "./entries.ts";
import { type Line, lineError, onLine } from "./lines.ts";
import { FIRST_SYMBOLS, HISTORIES, isAction } from "./vocabulary.ts";

const FORMAT = 2;

export type Header = ReadonlyMap<string, Entry>;

/** Takes the `name: value` lines out of a file. */
export function splitHeader(lines: readonly Line[]): { header: Header; rest: Line[] } {
  const header = new Map<string, Entry>();
  const rest: Line[] = [];
  let above: Entry | undefined;
  for (const [index, line] of lines.entries()) {
    const touches = lines[index - 1]?.number === line.number - 1;
    if (above && touches && continues(above, line)) above = { ...above, value: `${above.value} ${line.text}` };
    else above = settingOn(line, header);
    if (above) header.set(above.name, above);
    else rest.push(line);
  }
  return { header, rest };
}

/** Reads a line's value, if it has one. A complaint gets the line's number. */
export function fieldOf<T>(header: Header, name: string, read: (value: string) => T): T | undefined {
  const entry = header.get(name);
  return entry?.value ? onLine(entry, () => read(entry.value)) : undefined;
}

function settingOn(line: Line, header: Header): Entry | undefined {
  const entry = entryOf(line);
  if (!entry || !isSetting(entry, header)) return undefined;
  const { name, value } = entry;
  const twin = header.get(name);
  if (twin)
    throw lineError(line, `${quote(name)} is on line ${twin.number} too. Keep one, or put --- between two levels.`);
  if (name !== "format") return entry;
  if (!/^[1-9]\d*$/.test(value)) throw lineError(line, `format cannot be ${quote(value)}. Use 1 or ${FORMAT}.`);
  if (Number(value) <= FORMAT) return entry;
  throw lineError(line, `Format ${quote(value)} is newer than this Goldmaze reads (${FORMAT}). Upgrade Goldmaze.`);
}

/** A mail program may wrap a long line of actions. `E S` alone could be the board's first row, so it is not taken. */
function continues({ name, value }: Entry, { text }: Line): boolean {
  const words = wordsOf(text);
  const couldBeRow = value !== "" && [...words.join("").toUpperCase()].every((each) => FIRST_SYMBOLS.has(each));
  return HISTORIES.includes(name) && words.length > 0 && words.every(isAction) && !couldBeRow;
}
