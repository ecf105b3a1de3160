import { COMPASS, gridOf } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { controls } from "./controls.ts";
import { display } from "./display.ts";
import { IN_FOG, PIECES } from "./pieces.ts";
import { type Fight, faults, finish, play, start } from "./rules.ts";
import { type MazeSettings, settings } from "./settings.ts";

export const maze: Mode<MazeSettings, Fight | null> = {
  name: "maze",
  title: "Monster Maze",
  settings,
  presets: {},
  directions: COMPASS,
  otherActions: {
    examples: () => ["STAY", "ROLL", "a guess such as 2"],
    read: (word) => (/^(STAY|ROLL|\d+)$/.test(word) ? word.replace(/^0+\B/, "") : undefined),
  },
  controls,
  display,
  pieces: ({ fog }) => (fog ? IN_FOG : PIECES),
  faults,
  start,
  play,
  isMidTurn: ({ own }) => own !== null,
  lose: (turn) => finish(turn, false),
  extras: ({ own }) => ({ fight: own && { at: own.at, health: own.monster[0], damage: own.monster[1] } }),

  choices: (view) =>
    view.fight
      ? Array.from({ length: view.settings["guess-range"] }, (_, below) => String(below + 1))
      : [...COMPASS.filter((way) => gridOf(view).toward(view.hero, way) !== undefined), "STAY", "ROLL"],
};
