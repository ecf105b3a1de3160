import { gridOf, STRAIGHT } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { openWays } from "../dungeon/rules.ts";
import { callablePlaces, readCall, spellCall } from "./calls.ts";
import { controls } from "./controls.ts";
import { display } from "./display.ts";
import { KINDS, PIECES } from "./pieces.ts";
import { extras, faults, play, start } from "./rules.ts";
import { type DelveSettings, settings } from "./settings.ts";

export const delve: Mode<DelveSettings> = {
  name: "delve",
  title: "Delve",
  settings,
  presets: {},
  directions: STRAIGHT,
  otherActions: {
    examples: () => ["L:c3", "R:d4"],
    read(word): string | undefined {
      const call = readCall(word);
      return call && spellCall(call);
    },
  },
  controls,
  display,
  pieces: () => PIECES,
  faults,
  start,
  play,
  extras,

  choices: (view) => [
    ...openWays(view),
    ...callablePlaces(view).flatMap((at) => KINDS.map((kind) => spellCall({ kind, tile: gridOf(view).name(at) }))),
  ],
};
