import { columnName, STRAIGHT } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { openWays } from "../dungeon/rules.ts";
import { contentsAt, legalCalls, readCall, spellCall } from "./calls.ts";
import { controls } from "./controls.ts";
import { display } from "./display.ts";
import { piecesAt } from "./pieces.ts";
import { extras, faults, play, start } from "./rules.ts";
import { scoring } from "./scoring.ts";
import { type DelveSettings, settings } from "./settings.ts";

export const delve: Mode<DelveSettings> = {
  name: "delve",
  title: "Delve",
  settings,
  presets: {},
  directions: STRAIGHT,
  otherActions: {
    examples: (settings) =>
      contentsAt(settings).map((kind, index) => spellCall({ kind, tile: `${columnName(index + 2)}${index + 3}` })),
    read(word, settings): string | undefined {
      const call = readCall(word, settings);
      return call && spellCall(call);
    },
  },
  controls,
  display,
  scoring,
  pieces: piecesAt,
  faults,
  start,
  play,
  extras,

  choices: (view) => [...openWays(view), ...legalCalls(view)],
};
