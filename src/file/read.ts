import { wordsOf } from "../core/actions.ts";
import { BoardError, InputError } from "../core/errors.ts";
import { faultsOf } from "../core/faults.ts";
import { Game } from "../core/game.ts";
import type { Level, Mode } from "../core/mode.ts";
import { symbolsOf } from "../core/pieces.ts";
import { readSetting, type Settings, type Value, whole, withDefaults } from "../core/settings.ts";
import { listed, nearest, quote, suggestion } from "../core/text.ts";
import { modeNamed, modeOfBoard, type Wishes, wishedSettings } from "../modes/index.ts";
import type { Row } from "./cells.ts";
import type { Surroundings } from "./empty-cells.ts";
import { isNewer } from "./entries.ts";
import { fieldOf, type Header } from "./header.ts";
import { restore } from "./history.ts";
import type { AreTiles } from "./labels.ts";
import { splitLevels } from "./levels.ts";
import { type Line, lineError, linesOf, onLine } from "./lines.ts";
import { partsOf } from "./parts.ts";
import { boardRows } from "./rows.ts";
import { readQuoted } from "./texts.ts";
import { WORD } from "./titles.ts";
import { FIELDS, FLOORS, LISTS } from "./vocabulary.ts";

/** Reads a game file in any form that people save: it lays out the board and plays the actions. */
export function readGame(text: string, wishes: Wishes = {}): Game {
  const lines = linesOf(text);
  const { length } = splitLevels(lines);
  if (length > 1) throw new InputError(`This is a pack of ${length} levels, not one game. Open it as a pack.`);
  return gameOn(lines, wishes);
}

/** One level. In a pack, `widest` is the longest line of all. */
export function gameOn(lines: readonly Line[], wishes: Wishes, widest: Surroundings["widths"] = []): Game {
  const { texts, header, rows, worded } = partsOf(lines);
  const board = boardRows(rows, {
    areTiles: tileTest(rows, header),
    isNewer: isNewer(header),
    widths: [...header.values(), ...widest],
    worded,
    written: new Set(lines.flatMap(({ number, text }) => (text.trim() || text.includes("\t") ? number : []))),
  });

  const { pack, student, ...own } = texts;
  const mode = modeOf(header, board.map(({ text }) => text).join(""));
  const game = begin(board, header, {
    mode,
    settings: settingsOf(mode, header, wishedSettings(mode, wishes)),
    seed: wishes.seed ?? fieldOf(header, "seed", readQuoted) ?? "0",
    texts: Object.keys(own).length > 0 ? own : undefined,
  });
  restore(game, header);
  return game;
}

function modeOf(header: Header, symbols: string): Mode {
  return fieldOf(header, "mode", modeNamed) ?? modeOfBoard(symbols);
}

/** Labels are told from tiles by the game that the file seems to be. Few files have any, so that is found on demand. */
function tileTest(rows: readonly Row[], header: Header): AreTiles {
  let alphabet: readonly string[] | undefined;
  const seemingAlphabet = (): string[] => {
    const mode = modeOf(
      header,
      rows
        .flatMap((row) => (WORD.test(row.text) ? [] : row.tiles))
        .filter((tile) => tile.length === 1)
        .join(""),
    );
    const own = new Map([...header].filter(([name]) => name in mode.settings));
    return ["", ...FLOORS, ...alphabetFor({ mode, settings: settingsOf(mode, own, {}) })];
  };
  return (words) => {
    alphabet ??= seemingAlphabet();
    return words.every((word) => alphabet?.includes(word));
  };
}

function alphabetFor({ mode, settings }: Pick<Level, "mode" | "settings">): string[] {
  return symbolsOf(mode.pieces(settings));
}

function settingsOf(mode: Mode, header: Header, wished: Settings): Settings {
  const settings: Record<string, Value> = {};
  const names = Object.keys(mode.settings);
  const known = [...names, ...FIELDS, ...LISTS];
  for (const [name, entry] of header) {
    if (!known.includes(name)) {
      const advice = `Use ${listed(names)}; if this is a title, write it with no colon.`;
      const fix = nearest(name, known) ? suggestion(name, known) : advice;
      throw lineError(entry, `${mode.title} has no setting ${quote(name)}. ${fix}`);
    }
    const setting = mode.settings[name];
    if (!setting) continue;
    // A label such as `width: 5` need not be a size that we would deal.
    const table = setting.dealsOnly && setting.bounds ? { [name]: whole(0, setting.about, 0) } : mode.settings;
    settings[name] = onLine(entry, () => readSetting(table, name, entry.value));
  }
  for (const [name, value] of Object.entries(wished)) settings[name] = readSetting(mode.settings, name, value);
  return withDefaults(mode.settings, settings);
}

/** Lays the board out, and puts the right line on whatever is wrong with it. */
function begin(board: readonly Line[], header: Header, rules: Omit<Level, "rows">): Game {
  const [floor = ".", symbols] = [rules.mode.pieces(rules.settings).floor?.symbol, alphabetFor(rules)];
  const isFloor = (symbol: string): boolean => FLOORS.includes(symbol) && !symbols.includes(symbol);
  const level = {
    ...rules,
    rows: board.map(({ text }) => text.replace(/./g, (each) => (isFloor(each) ? floor : each))),
  };
  const entries = LISTS.flatMap((name) => header.get(name) ?? []).filter(({ value }) => value);
  const lists = Object.fromEntries(
    entries.map(({ name, value }) => [name, [...new Set(wordsOf(value.toLowerCase()))]]),
  );
  try {
    return new Game({ ...level, lists: entries.length > 0 ? lists : undefined });
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const isOfBoard = faultsOf(level).some((fault) => new BoardError(fault).message === error.message);
    const line = isOfBoard ? board[error.row] : entries[0];
    throw line ? lineError(line, error.message) : error;
  }
}
