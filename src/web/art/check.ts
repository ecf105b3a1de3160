import type { Mode } from "../../core/mode.ts";
import { symbolsOf } from "../../core/pieces.ts";
import { widest } from "../../core/settings.ts";
import { MODES } from "../../modes/index.ts";
import { SPRITES } from "./sprites.ts";

/** What is wrong with the modes' tables of pieces. The build fails on any of it. */
export function tableFaults(modes: readonly Mode[] = Object.values(MODES)): string[] {
  return modes.flatMap((mode) => {
    const settings = widest(mode.settings);
    const pieces = mode.pieces(settings);
    const symbols = symbolsOf(pieces);
    const clashes = symbols.filter((symbol, index) => symbols.indexOf(symbol) < index);
    // A monster that a tool can name can be caught asleep.
    const sleepers = (mode.controls.tools?.(settings) ?? []).filter(({ icon }) => pieces[icon]?.is === "monster");
    const drawings = [...Object.keys(pieces), ...sleepers.map(({ icon }) => `${icon}-asleep`)];
    return [
      ...clashes.map(
        (symbol) => `Two pieces have the symbol ${symbol}. Change one in src/modes/${mode.name}/pieces.ts.`,
      ),
      ...drawings
        .filter((name) => !(name in SPRITES))
        .map((name) => `"${name}" has no drawing. Add one in src/web/art/.`),
    ];
  });
}
