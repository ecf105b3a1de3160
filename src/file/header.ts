import { wordsOf } from "../core/actions.ts";
import { escaped, nearest, quote } from "../core/text.ts";
import { isModeName, MODES } from "../modes/index.ts";
import { cellsOf, unquoted } from "./cells.ts";
import { type Line, lineError } from "./lines.ts";
import { SYMBOLS } from "./titles.ts";

export const FORMAT = 1;

/** The names that are no setting. */
export const FIELDS = ["format", "mode", "seed", "daily", "undos", "hints", "marks", "earlier", "actions", "redo"];

const NAMES = [...FIELDS, ...Object.values(MODES).flatMap((mode) => Object.keys(mode.settings))];
const HISTORIES = ["earlier", "actions", "redo"];
/** Words that head a page, and are never a slip for a setting. */
const TITLES = /^(title|name|author|by|date|class|level|lesson|week|exercise|maze|map|board|world|game|made|notes?)$/;

const MARKED = /^([a-z][a-z _-]{1,30}?)\s*([:=,;\t])(.*)$/is;
const SPACED = /^([a-z][a-z-]+)( )[ -]*(\S.*)$/is;
const ACTION = /^([nesw]|[ns][ew]|north|east|south|west|up|down|left|right|stay|roll|restart|\d+|[lr]:\w+)$/i;

interface Entry {
  readonly number: number;
  readonly value: string;
  /** How many spreadsheet columns the line fills. */
  readonly columns: number;
}

export type Header = ReadonlyMap<string, Entry>;

/** Takes the `name: value` lines out of a file. */
export function splitHeader(lines: readonly Line[]): { header: Header; rest: Line[] } {
  const header = new Map<string, Entry>();
  let last: [name: string, line: number] = ["", 0];
  const rest = lines.filter((line) => {
    const wrapped = HISTORIES.includes(last[0]) && line.number === last[1] + 1 ? header.get(last[0]) : undefined;
    const goesOn = wrapped && continues(wrapped, line);
    const [name, entry] = goesOn
      ? [last[0], { ...wrapped, value: `${wrapped.value} ${line.text}` }]
      : (entryOf(line, header.size > 0) ?? []);
    if (!name || !entry) return true;
    const first = goesOn ? undefined : header.get(name);
    if (first) throw lineError(line, `${quote(name)} is on line ${first.number} too. Keep one, and one game a file.`);
    if (name === "format") checkFormat(entry);
    header.set(name, entry);
    last = [name, line.number];
    return false;
  });
  return { header, rest };
}

function checkFormat(entry: Entry): void {
  if (!/^[1-9]\d*$/.test(entry.value)) throw lineError(entry, `format cannot be ${quote(entry.value)}. Use ${FORMAT}.`);
  if (Number(entry.value) > FORMAT) {
    throw lineError(
      entry,
      `Format ${quote(entry.value)} is newer than this Goldmaze reads (${FORMAT}). Upgrade Goldmaze.`,
    );
  }
}

/** A mail program may wrap a long line of actions. `E S` alone could be the board's first row, so it is not taken. */
function continues({ value }: Entry, { text }: Line): boolean {
  const words = wordsOf(text);
  const couldBeRow = value !== "" && words.every((word) => [...word.toUpperCase()].every((each) => SYMBOLS.has(each)));
  return words.length > 0 && words.every((word) => ACTION.test(word)) && !couldBeRow;
}

function entryOf({ number, text }: Line, inHeader: boolean): [name: string, entry: Entry] | undefined {
  const cells = cellsOf(text).filter(Boolean);
  // `seed: a;b` is taken as typed; a line that starts with a quote or a bare name came from a spreadsheet.
  const plain = /^\s*[a-z][a-z _-]*[:=](?![,;\t])/i.test(text) ? text.trim() : cells.join(",");
  const [, spelt = "", mark = "", rest = ""] = MARKED.exec(plain) ?? SPACED.exec(plain) ?? [];
  const name = spelt.toLowerCase().replace(/[ _]+/g, "-");
  const value = name === "seed" ? unpadded(rest) : unquoted(unpadded(rest));
  return isEntry(name, mark, value, inHeader) ? [name, { number, value, columns: cells.length }] : undefined;
}

/** Tells a setting from a title. An unknown name that looks meant as a setting is kept, so that it can be refused. */
function isEntry(name: string, mark: string, value: string, inHeader: boolean): boolean {
  const hasColon = mark === ":" || mark === "=";
  const isProse = /\s/.test(value) && !isValue(value);
  // `Walls, gold and monsters` and `Shield test` are titles; `seed abc` is not.
  if (NAMES.includes(name))
    return mark === " "
      ? isValue(value) || (name === "seed" && !isProse)
      : hasColon || name === "seed" || !isProse || HISTORIES.includes(name);
  if (name === "" || value === "" || isProse || TITLES.test(name)) return false;
  // `fatige 1` and `acions: north`
  if (nearest(name, NAMES) && (mark !== " " || isValue(value))) return true;
  // `max health: 50`, and among the settings anything at all of one word
  return hasColon
    ? isValue(value) || inHeader
    : mark !== " " && name.length > 3 && !name.includes("-") && isValue(value);
}

/** What no title says after a colon: a number, a range, a switch, a game, or actions. */
function isValue(value: string): boolean {
  return (
    /^(\d+-\d+|on|off)$/i.test(value) ||
    isModeName(value.toLowerCase()) ||
    wordsOf(value).every((word) => ACTION.test(word))
  );
}

/** Less the padding of empty cells round it. */
function unpadded(text: string): string {
  const characters = text.split("");
  const isText = (character: string): boolean => !/[\s,;]/.test(character);
  return text.slice(characters.findIndex(isText), characters.findLastIndex(isText) + 1);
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
