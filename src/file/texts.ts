import { escaped, printable } from "../core/text.ts";
import { opensArray } from "./arrays.ts";
import { cellsOf, firstSeparator, unpadded, unquoted } from "./cells.ts";
import { TYPED } from "./entries.ts";
import type { Line } from "./lines.ts";

type TextName = "pack" | "student" | "title" | "intro" | "outro";
export type Texts = Partial<Record<TextName, string>>;

const NAMED = /^(pack|student|title|intro|outro) *([:=\t])(.*)$/is;
const OPEN_CELL = /^[\s,;]*(?:"(?:intro|outro):|"?(?:intro|outro):?"?[,;\t]")/i;

/**
 * Takes out the lines that hold free text. Format 1 dropped most of these as titles, so they are never refused,
 * and have no say in how other lines are read. A name that is repeated goes on with its text.
 */
export function splitTexts(lines: readonly Line[]): { texts: Texts; rest: Line[] } {
  const texts: Texts = {};
  const rest = withWholeCells(lines).filter((line) => {
    const [name, text] = textOn(line) ?? [];
    if (name && text) texts[name] = texts[name] ? `${texts[name]} ${text}` : text;
    return !name;
  });
  return { texts, rest };
}

/** A spreadsheet quotes a cell of several lines, so a text whose quote is open goes on to the line that closes it. */
function withWholeCells(lines: readonly Line[]): Line[] {
  const hasOddQuotes = ({ text }: Line): boolean => text.split('"').length % 2 === 0;
  const whole: Line[] = [];
  let open: number | undefined;
  for (const line of lines) {
    whole.push(line);
    if (!hasOddQuotes(line)) continue;
    if (open !== undefined && unpadded(line.text).endsWith('"')) whole.push(joined(whole.splice(open)));
    open = OPEN_CELL.test(line.text) ? whole.length - 1 : undefined;
  }
  return whole;
}

function joined(lines: readonly Line[]): Line {
  const breaksBefore = (number: number, y: number): string => "\n".repeat(number - (lines[y - 1]?.number ?? number));
  const text = lines.map(({ number, typed }, y) => breaksBefore(number, y) + typed).join("");
  return { number: lines[0]?.number ?? 0, text };
}

export function textOn({ text, typed = text }: Omit<Line, "number">): [name: TextName, text: string] | undefined {
  const [first = "", ...others] = TYPED.test(typed) ? [typed.trim()] : cellsOf(typed, firstSeparator).filter(Boolean);
  const joint = /[:=]./.test(first) ? ", " : "\t";
  const [, name, mark, rest = ""] = NAMED.exec(others[0] ? first + joint + others.join(", ") : first) ?? [];
  // `intro = [` is a program's name for its board.
  if (!name || ((mark === "=" || /^\s*[[{]/.test(rest)) && opensArray(rest))) return undefined;
  return [name.toLowerCase() as TextName, readQuoted(unpadded(rest))];
}

/** A text that would not be read back as it is, is written as a JSON string. */
export function spellText(text: string): string {
  const [json, [, read] = []] = [printable(JSON.stringify(text)), textOn({ text: `title: ${text}` })];
  return read === text && !/\p{Cs}/u.test(text) && printable(text) === text ? text : json;
}

/** So is a seed, which may be any text, if the reader might trim or cut it. */
export function spellSeed(seed: string): string {
  if (/^[\p{L}\p{N}_.-]+( [\p{L}\p{N}_.-]+)*$/u.test(seed)) return seed;
  return JSON.stringify(seed).replace(/[^ -~]/g, escaped);
}

export function readQuoted(value: string): string {
  try {
    return value.startsWith('"') ? String(JSON.parse(value)) : value;
  } catch {
    return unquoted(value);
  }
}
