import type { Game } from "../core/game.ts";
import type { Level } from "../core/mode.ts";
import { EMPTY } from "../core/pencil.ts";
import { changesIn } from "../core/settings.ts";
import type { Pack } from "./pack.ts";
import { spellSeed, spellText } from "./texts.ts";

type Fields = Readonly<Record<string, string>>;

/** A board with no actions yet, in the clean form. `fields` are further lines; empty ones are left out. */
export function writeLevel({ mode, seed, settings, rows, lists = {}, texts = {} }: Level, fields: Fields = {}): string {
  const changes = changesIn(mode.settings, settings);
  const { title, intro, outro } = texts;
  const header = linesFor({
    format: Object.keys(changes).some((name) => mode.settings[name]?.optional) ? "2" : "1",
    ...spelt({ title, intro, outro }),
    mode: mode.name,
    seed: seed === "0" ? "" : spellSeed(seed),
    ...changes,
    ...Object.fromEntries(Object.entries(lists).map(([name, tiles]) => [name, tiles.join(" ")])),
    ...fields,
  });
  return `${header}\n${rows.join("\n")}\n`;
}

/** The board and the player's line, with how much help it had. */
export function writeReplay(game: Game, more: Fields = {}): string {
  return writeLevel(game.level, {
    undos: String(game.undos || ""),
    hints: String(game.hints || ""),
    hinted: [...game.hinted].join(" "),
    ...more,
    actions: game.actions.join(" "),
  });
}

/** All that it takes to go on exactly where the game stands. */
export function writeGame(game: Game): string {
  const marks = [...game.pencil.marks].flatMap(([at, letters]) =>
    [...letters].map((letter) => (letter === EMPTY ? "" : `${letter}:`) + game.start.board.grid.name(at)),
  );
  return writeReplay(game, {
    daily: game.daily ?? "",
    marks: marks.join(" "),
    walks: game.walks.map(([first, last]) => `${first + 1}-${last + 1}`).join(" "),
    earlier: game.earlier.join(" "),
    redo: game.undone.join(" "),
  });
}

/** Joins what the other writers gave. With a `student`, it is a hand-in. */
export function writePack({ name, student }: Omit<Pack, "levels">, files: readonly string[]): string {
  return linesFor(spelt({ pack: name, student })) + files.join("\n");
}

function spelt(texts: Readonly<Record<string, string | undefined>>): Fields {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text ? spellText(text) : ""]));
}

function linesFor(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, value]) => (value ? `${name}: ${value}\n` : ""))
    .join("");
}
