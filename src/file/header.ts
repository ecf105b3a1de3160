import { wordsOf } from "../core/actions.ts";
import { escaped, quote } from "../core/text.ts";
import { unquoted } from "./cells.ts";
import { type Entry, entryOf, isSetting } from "./entries.ts";
import { type Line, lineError } from "./lines.ts";
import { FIRST_SYMBOLS, HISTORIES, isAction } from "./vocabulary.ts";

export const FORMAT = 1;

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

function settingOn(line: Line, header: Header): Entry | undefined {
  const entry = entryOf(line);
  if (!entry || !isSetting(entry, header.size > 0)) return undefined;
  const { name, value } = entry;
  const twin = header.get(name);
  if (twin) throw lineError(line, `${quote(name)} is on line ${twin.number} too. Keep one, and one game a file.`);
  if (name !== "format") return entry;
  if (!/^[1-9]\d*$/.test(value)) throw lineError(line, `format cannot be ${quote(value)}. Use ${FORMAT}.`);
  if (Number(value) <= FORMAT) return entry;
  throw lineError(line, `Format ${quote(value)} is newer than this Goldmaze reads (${FORMAT}). Upgrade Goldmaze.`);
}

/** A mail program may wrap a long line of actions. `E S` alone could be the board's first row, so it is not taken. */
function continues({ name, value }: Entry, { text }: Line): boolean {
  const words = wordsOf(text);
  const couldBeRow = value !== "" && [...words.join("").toUpperCase()].every((each) => FIRST_SYMBOLS.has(each));
  return HISTORIES.includes(name) && words.length > 0 && words.every(isAction) && !couldBeRow;
}

/** A seed may be any text, so one that the reader would trim or cut is written as a JSON string. */
export function spellSeed(seed: string): string {
  if (/^[\p{L}\p{N}_.-]+( [\p{L}\p{N}_.-]+)*$/u.test(seed)) return seed;
  return JSON.stringify(seed).replace(/[^ -~]/g, escaped);
}

export function readSeed(value: string): string {
  try {
    return value.startsWith('"') ? String(JSON.parse(value)) : value;
  } catch {
    return unquoted(value);
  }
}
