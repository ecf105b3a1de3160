import { wordsOf } from "../core/actions.ts";
import { BoardError, InputError } from "../core/errors.ts";
import { Game, RESTART } from "../core/game.ts";
import { LIMITS } from "../core/limits.ts";
import type { Mode } from "../core/mode.ts";
import { EMPTY } from "../core/pencil.ts";
import { readSetting, type Settings, settle, type Value, whole, withDefaults } from "../core/settings.ts";
import { listed, nearest, quote, suggestion } from "../core/text.ts";
import { modeNamed, modeOfBoard, type Wishes, wishedSettings } from "../modes/index.ts";
import { withoutBrackets } from "./arrays.ts";
import { type Header, readSeed, splitHeader } from "./header.ts";
import { type Line, lineError, linesOf, onLine } from "./lines.ts";
import { boardRows } from "./rows.ts";
import { FIELDS } from "./vocabulary.ts";

/** Reads a game file in any form that people save: it lays out the board and plays the actions. */
export function readGame(source: string | Uint8Array, wishes: Wishes = {}): Game {
  const { header, rest } = splitHeader(withoutBrackets(linesOf(source)));
  const field = <T>(name: string, read: (value: string) => T): T | undefined => {
    const entry = header.get(name);
    return entry?.value ? onLine(entry, () => read(entry.value)) : undefined;
  };

  const lines = boardRows(rest, header);
  const mode = field("mode", modeNamed) ?? modeOfBoard(lines.map(({ text }) => text).join(""));
  const game = begin(lines, {
    mode,
    settings: settingsOf(mode, header, wishedSettings(mode, wishes)),
    seed: wishes.seed ?? field("seed", readSeed) ?? "0",
  });

  field("earlier", (words) => playHistory(game, words, true));
  field("actions", (words) => playHistory(game, words, false));
  field("redo", (words) => game.undo(playHistory(game, words, true)));
  field("marks", (names) => pencil(game, names));
  game.undos = field("undos", readCount) ?? 0;
  game.hints = field("hints", readCount) ?? 0;
  game.daily = field("daily", readDate) ?? null;
  return game;
}

function settingsOf(mode: Mode, header: Header, wished: Settings): Settings {
  const settings: Record<string, Value> = { ...settle(mode.settings) };
  const names = Object.keys(mode.settings);
  const known = [...names, ...FIELDS];
  const fix = `Use ${listed(names)}; if this is a title, write it with no colon.`;
  for (const [name, entry] of header) {
    if (FIELDS.includes(name)) continue;
    if (!names.includes(name)) {
      throw lineError(
        entry,
        `${mode.title} has no setting ${quote(name)}. ${nearest(name, known) ? suggestion(name, known) : fix}`,
      );
    }
    // A label such as `width: 5` need not be a size that we would deal.
    const setting = mode.settings[name];
    const table = setting?.dealsOnly && setting.bounds ? { [name]: whole(0, setting.about, 0) } : mode.settings;
    settings[name] = onLine(entry, () => readSetting(table, name, entry.value));
  }
  for (const [name, value] of Object.entries(wished)) settings[name] = readSetting(mode.settings, name, value);
  return withDefaults(mode.settings, settings);
}

function begin(lines: readonly Line[], level: Omit<Game["level"], "rows">): Game {
  const floor = level.mode.pieces(level.settings).floor?.symbol ?? ".";
  try {
    return new Game({ ...level, rows: lines.map(({ text }) => text.replace(/[.0]/g, floor)) });
  } catch (error) {
    const line = error instanceof BoardError && lines[error.row];
    throw line ? lineError(line, error.message) : error;
  }
}

/** Gives how many of the words did something. */
function playHistory(game: Game, text: string, withRestarts: boolean): number {
  const words = wordsOf(text);
  if (words.length > LIMITS.actions) {
    throw new InputError(`There are ${words.length} actions. Cut them to the limit of ${LIMITS.actions}.`);
  }
  const isRestart = (word: string): boolean => withRestarts && word.toUpperCase() === RESTART;
  return words.filter((word) => (isRestart(word) ? game.restart() : game.play(word).length > 0)).length;
}

function pencil(game: Game, names: string): void {
  for (const name of wordsOf(names)) {
    const at = game.start.board.grid.named(name.toLowerCase());
    if (at === undefined) throw new InputError(`${quote(name)} is no tile of this board. Use names such as c2.`);
    if (!game.pencil.marks.has(at)) game.pencil.toggle(at, EMPTY);
  }
}

function readCount(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InputError(`${quote(text)} is no count. Use a whole number.`);
}

function readDate(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text))) return text;
  throw new InputError(`${quote(text)} is no date. Write it as YYYY-MM-DD.`);
}
