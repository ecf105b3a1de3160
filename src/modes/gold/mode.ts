import { STRAIGHT } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { openWays } from "../dungeon/rules.ts";
import { controls } from "./controls.ts";
import { display } from "./display.ts";
import { faults, pieces, play, start } from "./rules.ts";
import { type GoldSettings, presets, settings } from "./settings.ts";

export const gold: Mode<GoldSettings> = {
  name: "gold",
  title: "Battle for Gold",
  settings,
  presets,
  directions: STRAIGHT,
  controls,
  display,
  pieces,
  faults,
  start,
  play,
  choices: openWays,
};
