import { wordsOf } from "../core/actions.ts";
import { nearest } from "../core/text.ts";
import { isModeName } from "../modes/index.ts";
import { cellsOf, unpadded, unquoted } from "./cells.ts";
import type { Line } from "./lines.ts";
import { FIRST_NAMES, HISTORIES, isAction, NAMES } from "./vocabulary.ts";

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
const TYPED = /^\s*[a-z][a-z _-]*[:=](?![,;\t])/i;
const MARKED = /^([a-z][a-z _-]{1,30}?)\s*([:=,;\t])(.*)$/is;
const SPACED = /^([a-z][a-z-]+)( )[ -]*(\S.*)$/is;
/** Words that head a page, and are never a slip for a setting. */
const HEADING = /^(title|name|author|by|date|class|level|lesson|week|exercise|maze|map|board|world|game|made|notes?)$/;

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
export function isSetting(entry: Entry, isAmongSettings: boolean): boolean {
  const { name, mark, value } = entry;
  if (FIRST_NAMES.includes(name)) return isKnownSetting(entry);
  if (value === "" || isProse(value) || HEADING.test(name)) return false;
  // `fatige 1` and `acions: north`
  if (nearest(name, FIRST_NAMES)) return mark !== "space" || isValue(value);
  // `max health: 50`, and among the settings anything at all of one word
  if (mark === "colon") return isValue(value) || isAmongSettings;
  return mark === "cell" && isValue(value) && (NAMES.includes(name) || /^[a-z]{4,}$/.test(name));
}

/** `Walls, gold and monsters` and `Shield test` are titles; `seed abc` is not. */
function isKnownSetting({ name, mark, value }: Entry): boolean {
  if (mark === "space") return name === "seed" ? !isProse(value) : isValue(value);
  return mark === "colon" || name === "seed" || HISTORIES.includes(name) || !isProse(value);
}

/** What no title says after a colon: a number, a range, a switch, a game, or actions. */
function isValue(value: string): boolean {
  return /^(\d+-\d+|on|off)$/i.test(value) || isModeName(value.toLowerCase()) || wordsOf(value).every(isAction);
}

function isProse(value: string): boolean {
  return /\s/.test(value) && !isValue(value);
}
