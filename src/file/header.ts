import { nearest, quote } from "../core/text.ts";
import { MODES } from "../modes/index.ts";
import { cellsOf, unquoted } from "./cells.ts";
import { type Line, lineError } from "./lines.ts";

export const FORMAT = 1;

/** The names that are no setting. */
export const FIELDS = ["format", "mode", "seed", "daily", "undos", "hints", "marks", "earlier", "actions", "redo"];

const NAMES = [...FIELDS, ...Object.values(MODES).flatMap((mode) => Object.keys(mode.settings))];
const NAMED = /^([a-z][a-z _-]{2,30}?)\s*([:=,;\t])(.*)$/is;
const SPACED = /^([a-z-]+)( ) *(\S.*)$/is;
/** What no title says after a colon: a number, a range, a switch, a game, or moves. */
const VALUE = new RegExp(
  `^(\\d+(-\\d+)?|on|off|${Object.keys(MODES).join("|")}|[nesw]([ ,][nesw]){0,9}([ ,].*)?)$`,
  "i",
);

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
  const rest = lines.filter((line) => {
    const [name, entry] = entryOf(line, header.size > 0) ?? [];
    if (!name || !entry) return true;
    const first = header.get(name);
    if (first) throw lineError(line, `${quote(name)} is on line ${first.number} too. Keep one, and one game a file.`);
    if (name === "format") checkFormat(entry);
    header.set(name, entry);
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

function entryOf({ number, text }: Line, inHeader: boolean): [name: string, entry: Entry] | undefined {
  const cells = cellsOf(text).filter(Boolean);
  // `seed: a;b` is taken as typed; a line that starts with a quote or a bare name came from a spreadsheet.
  const plain = /^\s*[a-z][a-z _-]*[:=](?![,;\t])/i.test(text) ? text.trim() : cells.join(",");
  const [, spelt = "", mark = "", rest = ""] = NAMED.exec(plain) ?? SPACED.exec(plain) ?? [];
  const name = spelt.toLowerCase().replace(/[ _]+/g, "-");
  const value = unpadded(rest);

  const known = NAMES.includes(name);
  const oneWord = !spelt.includes(" ");
  // An unknown name that looks meant as a setting is kept, to be refused, rather than dropped as a title.
  const looksMeant = (): boolean =>
    nearest(name, NAMES)
      ? VALUE.test(value) || !value.includes(" ")
      : oneWord && (VALUE.test(value) || (inHeader && mark === ":"));
  const isEntry = mark === " " ? known && VALUE.test(value) : known || (name !== "" && value !== "" && looksMeant());
  return isEntry ? [name, { number, value, columns: cells.length }] : undefined;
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
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(seed).replace(/[^ -~]/g, escaped);
}

export function readSeed(value: string): string {
  try {
    return value.startsWith('"') ? String(JSON.parse(value)) : value;
  } catch {
    return unquoted(value);
  }
}
