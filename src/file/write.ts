import type { Game } from "../core/game.ts";
import type { Level } from "../core/mode.ts";
import { changesIn } from "../core/settings.ts";
import { FORMAT, spellSeed } from "./header.ts";

/** A board with no actions yet, in the clean form. `fields` are further lines; empty ones are left out. */
export function writeLevel(
  { mode, seed, settings, rows }: Level,
  fields: Readonly<Record<string, string>> = {},
): string {
  const header = {
    format: String(FORMAT),
    mode: mode.name,
    seed: seed === "0" ? "" : spellSeed(seed),
    ...changesIn(mode.settings, settings),
    ...fields,
  };
  const lines = Object.entries(header).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return `${[...lines, "", ...rows].join("\n")}\n`;
}

/** The board and the player's line, with how much help it had. */
export function writeReplay(game: Game, more: Readonly<Record<string, string>> = {}): string {
  return writeLevel(game.level, {
    undos: String(game.undos || ""),
    hints: String(game.hints || ""),
    ...more,
    actions: game.actions.join(" "),
  });
}

/** All that it takes to go on exactly where the game stands. */
export function writeGame(game: Game): string {
  return writeReplay(game, {
    daily: game.daily ?? "",
    marks: [...game.marks].map((at) => game.start.board.grid.name(at)).join(" "),
    earlier: game.earlier.join(" "),
    redo: game.undone.join(" "),
  });
}
