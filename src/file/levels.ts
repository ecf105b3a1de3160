import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { cellsOf, hasHero, type Row } from "./cells.ts";
import { entryOf, isSetting } from "./entries.ts";
import { withoutLabels } from "./labels.ts";
import { type Line, lineError } from "./lines.ts";
import { partsOf } from "./parts.ts";
import { textOn } from "./texts.ts";
import { surelyRows } from "./titles.ts";

/** The lines from one `format:` or `---` up to the next. */
interface Section {
  readonly mark: "format" | "dashes" | undefined;
  readonly lines: Line[];
}

/** A section that may be a level, or a part of one. */
interface Candidate extends Section {
  hasFormat: boolean;
  hasBoard: boolean;
  hasHero: boolean;
}

/** A word with a capital, several words, a script with no capitals, or a date; but no end of an array. */
const TITLE = /^(?!.*[\]}|])(?:.*(?:\p{Lu}\p{Ll}|\p{L}{2} |\p{Lo})|\s*\d+[-/]\d)/u;

/** Cuts a file into its levels: at each `format:` line but the first, and at `---` between two boards. */
export function splitLevels(lines: readonly Line[]): (readonly Line[])[] {
  const sections = sectionsOf(lines);
  if (sections.length < 2) return [lines];
  const levels: Candidate[] = [];
  for (const section of sections) {
    const [level, next] = [levels.at(-1), candidateOf(section)];
    if (level && !startsLevel(next, level, levels.length > 1)) {
      level.lines.push(...next.lines);
      for (const fact of ["hasFormat", "hasBoard", "hasHero"] as const) level[fact] ||= next[fact];
      continue;
    }
    const [line = { number: 1 }] = next.lines;
    if (level?.hasBoard && next.mark === "format") next.lines.unshift(...takeTitles(level.lines));
    if (levels.push(next) > LIMITS.levels) {
      throw lineError(line, `A pack holds at most ${LIMITS.levels} levels. Start another pack here.`);
    }
  }
  return levels.map((level) => level.lines);
}

function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  for (const line of lines) {
    const [mark, section] = [markOf(line), sections.at(-1)];
    if (mark || !section) sections.push({ mark, lines: [line] });
    else section.lines.push(line);
  }
  return sections;
}

function markOf(line: Line): Section["mark"] {
  if (/^(---|—)$/.test(cellsOf(line.text).join(""))) return "dashes";
  return settingNameOn(line) === "format" ? "format" : undefined;
}

function settingNameOn(line: Line): string | undefined {
  const entry = entryOf(line);
  return entry && isSetting(entry, new Map()) ? entry.name : undefined;
}

/** A spreadsheet spells a blank line with empty cells. */
function isBlank({ text }: Line): boolean {
  return !/[^\s,;"]/.test(text);
}

function candidateOf(section: Section): Candidate {
  const rows = rowsIn(section.lines);
  return {
    ...section,
    hasFormat: section.mark === "format",
    hasBoard: rows?.length !== 0,
    hasHero: hasHero(rows ?? []),
  };
}

/** The lines that are surely rows of a board, or undefined if a fault keeps us from telling. */
export function rowsIn(lines: readonly Line[]): readonly Row[] | undefined {
  try {
    return surelyRows(withoutLabels(partsOf(lines).rows, () => false));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function startsLevel(next: Candidate, level: Candidate, isPack: boolean): boolean {
  if (next.mark === "format") return level.hasFormat || (isPack ? level.hasBoard : level.hasHero && next.hasHero);
  // Dashes also underline a title, close a header and end a file. Between two such lines there is always a level.
  return !isBare(next) && (level.hasBoard || (isPack && level.mark === "dashes" && !isBare(level)));
}

function isBare({ lines }: Section): boolean {
  return lines.every((line) => markOf(line) === "dashes" || isBlank(line));
}

/** Where files were joined, the titles above the second one's `format:` line have come under the first one's board. */
function takeTitles(lines: Line[]): Line[] {
  const staysAbove = (line: Line): boolean => {
    const [name] = textOn(line) ?? [];
    if (name) return name === "outro";
    return settingNameOn(line) !== undefined || !(isBlank(line) || TITLE.test(line.text));
  };
  const end = lines.findLastIndex(staysAbove) + 1;
  const start = lines.findIndex((line, index) => index >= end && !isBlank(line));
  return start < 0 ? [] : lines.splice(start);
}
