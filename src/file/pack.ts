import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { quote } from "../core/text.ts";
import type { Wishes } from "../modes/index.ts";
import { cellsOf } from "./cells.ts";
import { filledWidth } from "./empty-cells.ts";
import { splitLevels } from "./levels.ts";
import { type Line, linesOf } from "./lines.ts";
import { gameOn } from "./read.ts";
import { splitTexts } from "./texts.ts";

/** Game files, one after another. A lone game is a pack of one. */
export interface Pack<Level = Game | InputError> {
  readonly name?: string | undefined;
  /** Who handed it in. */
  readonly student?: string | undefined;
  /** A level that cannot be read keeps its place, as the error that says why. */
  readonly levels: readonly Level[];
}

export function readPack(text: string, wishes: Wishes = {}): Pack {
  const lines = linesOf(text);
  const parts = splitLevels(lines).map((own) => ({ lines: own, ...splitTexts(own).texts }));
  const widest = parts.length > 1 ? [widestOf(lines)] : [];
  const levels = parts.map(({ lines, title }, index) => {
    try {
      return gameOn(lines, wishes, widest);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (parts.length === 1) return error;
      const where = error.message.startsWith("Line ") ? "" : `Line ${lines[0]?.number}: `;
      return new InputError(`${levelName(index, title)}: ${where}${error.message}`);
    }
  });
  return { name: parts.find(({ pack }) => pack)?.pack, student: parts.find(({ student }) => student)?.student, levels };
}

/** The line that a spreadsheet would pad all the others to. */
function widestOf(lines: readonly Line[]): { number: number; columns: number } {
  const widths = lines.map(({ number, text }) => ({ number, columns: filledWidth(cellsOf(text)) }));
  return widths.reduce((widest, each) => (each.columns > widest.columns ? each : widest));
}

/** `Level 2, "Two caches"` */
export function levelName(index: number, title?: string): string {
  return `Level ${index + 1}${title ? `, ${quote(title)}` : ""}`;
}

/** For a job that needs every level: throws the error of the first bad one. */
export function gamesOf<Level = Game>({ levels }: Pack<Level | InputError>): Level[] {
  return levels.map((level) => {
    if (level instanceof InputError) throw level;
    return level;
  });
}
