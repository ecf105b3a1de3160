import { wordsOf } from "../core/actions.ts";
import { nearest } from "../core/text.ts";
import { isModeName } from "../modes/index.ts";
import { cellsOf, unpadded, unquoted } from "./cells.ts";
import type { Line } from "./lines.ts";
import { FIRST_NAMES, HISTORIES, isAction, LATER_FIELDS, LISTS, NAMES } from "./vocabulary.ts";

/** A line that reads as `name: value`, which may yet be a title. */
export interface Entry {
  readonly number: number;
  readonly name: string;
  /** What follows the name: `:` or `=`, the end of a spreadsheet's cell, or only a space. */
  readonly mark: "colon" | "cell" | "space";
  readonly value: string;
  /** How many spreadsheet columns the line fills. */
  readonly columns: number;
}

/** `seed: a;b` is taken as typed; a line that starts with a quote or a bare name came from a spreadsheet. */
export const TYPED = /^\s*[a-z][a-z _-]*[:=](?![,;\t])/i;
const MARKED = /^([a-z][a-z _-]{1,30}?)\s*([:=,;\t])(.*)$/is;
const SPACED = /^([a-z][a-z-]+)( )[ -]*(\S.*)$/is;
/** Words that head a page, and are never a slip for a setting. */
const HEADING =
  /^(title|name|author|by|date|class|level|lesson|week|exercise|maze|map|board|world|game|made|notes?|rows|cols|columns)$/;
/** `c3`, `L:c3` or `7-12`. */
const ITEM = /^(([a-z]:)?[a-z]{1,2}\d+|\d+-\d+)$/i;

export function entryOf({ number, text }: Line): Entry | undefined {
  const cells = cellsOf(text).filter(Boolean);
  const plain = TYPED.test(text) ? text.trim() : cells.join(",");
  const [, spelt, sign = "", rest = ""] = MARKED.exec(plain) ?? SPACED.exec(plain) ?? [];
  if (spelt === undefined) return undefined;
  const name = spelt.toLowerCase().replace(/[ _]+/g, "-");
  const mark = ":=".includes(sign) ? "colon" : sign === " " ? "space" : "cell";
  const value = name === "seed" ? unpadded(rest) : unquoted(unpadded(rest));
  return { number, name, mark, value, columns: cells.length };
}

/** Tells a setting from a title. An unknown name that looks meant as a setting counts, so that it can be refused. */
export function isSetting(entry: Entry, above: ReadonlyMap<string, Entry>): boolean {
  const { name, mark, value } = entry;
  if (/^\d+ ?[x×] ?\d+$/i.test(value) && name !== "seed") return false;
  if (FIRST_NAMES.includes(name) || (NAMES.includes(name) && isNewer(above))) return isKnownSetting(entry);
  // A name that came after format 1 may head an old file, as in `Help: ask me`, so its value has to fit it.
  if (NAMES.includes(name) && mark !== "space" && value !== "" && fits(entry)) return true;
  if (value === "" || isProse(value) || HEADING.test(name)) return false;
  // `fatige 1` and `acions: north`
  if (nearest(name, FIRST_NAMES)) return mark !== "space" || isValue(value);
  // `max health: 50`, and among the settings anything at all of one word
  if (mark === "colon") return isValue(value) || above.size > 0;
  return mark === "cell" && isValue(value) && /^[a-z]{4,}$/.test(name);
}

/** Does a header have anything that format 1 lacks? */
export function isNewer(header: ReadonlyMap<string, Entry>): boolean {
  const isNewName = (name: string): boolean => header.has(name) && ![...FIRST_NAMES, ...LATER_FIELDS].includes(name);
  return Number(header.get("format")?.value) > 1 || NAMES.some(isNewName);
}

function fits({ name, value }: Entry): boolean {
  if (["marks", ...LATER_FIELDS, ...LISTS].includes(name)) return wordsOf(value).every((word) => ITEM.test(word));
  return isValue(value) || /^(yes|no|true|false)$/i.test(value);
}

/** `Walls, gold and monsters` and `Shield test` are titles; `seed abc` is not. */
function isKnownSetting(entry: Entry): boolean {
  const { name, mark, value } = entry;
  if (mark === "space") return name === "seed" ? !isProse(value) : isValue(value);
  return mark === "colon" || name === "seed" || HISTORIES.includes(name) || !isProse(value) || fits(entry);
}

/** What no title says after a colon: a number, a range, a switch, a game, or actions. */
function isValue(value: string): boolean {
  return /^(\d+-\d+|on|off)$/i.test(value) || isModeName(value.toLowerCase()) || wordsOf(value).every(isAction);
}

function isProse(value: string): boolean {
  return /\s/.test(value) && !isValue(value);
}
