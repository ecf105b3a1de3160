import { findAction } from "../core/actions.ts";
import { RESTART } from "../core/game.ts";
import type { Mode } from "../core/mode.ts";
import { symbolsOf } from "../core/pieces.ts";
import { widest } from "../core/settings.ts";
import { MODES } from "../modes/index.ts";

const modes = Object.values<Mode>(MODES).map((mode) => ({ mode, settings: widest(mode.settings) }));
const tables = modes.map(({ mode, settings }) => mode.pieces(settings));

/** Every game reads these as floor, unless it has a piece of that symbol. */
export const FLOORS = [".", "0", "O"];
export const SYMBOLS = new Set([...FLOORS, ...tables.flatMap(symbolsOf)]);
/** The lines that list a piece's tiles. */
export const LISTS = tables.flatMap((pieces) => Object.values(pieces).flatMap(({ list }) => list ?? []));
export const HISTORIES = ["earlier", "actions", "redo"];
/** Lines that came after format 1 and are written in it too, since they change no rule. */
export const LATER_FIELDS = ["walks", "hinted"];
/** The names that are no setting. */
export const FIELDS = ["format", "mode", "seed", "daily", "undos", "hints", "marks", ...LATER_FIELDS, ...HISTORIES];
export const NAMES = [...FIELDS, ...LISTS, ...modes.flatMap(({ mode }) => Object.keys(mode.settings))];

export function isAction(word: string): boolean {
  return word.toUpperCase() === RESTART || modes.some(({ mode, settings }) => findAction(mode, word, settings));
}

// Titles are told from rows and settings by what format 1 had, so that no new row in a table can spoil an old file.
// These two never change.
export const FIRST_SYMBOLS = new Set(".0PEM#SGLR12");
export const FIRST_NAMES = `format mode seed daily undos hints marks earlier actions redo difficulty width height caches
  walls fatigue shield scatter health little-damage little-strikes bad-damage bad-strikes size monsters damage
  monster-health monster-damage guess-range fog`.split(/\s+/);
