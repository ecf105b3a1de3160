import { COMPASS, gridOf } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { tileAt } from "../../core/tile.ts";
import { play, start } from "./rules.ts";
import { type MazeSettings, settings } from "./settings.ts";
import { percent, survivalChance } from "./survival.ts";

export const maze: Mode<MazeSettings> = {
  name: "maze",
  title: "Monster Maze",
  pitch: "Reach the exit. Steer if you like; roll if you dare.",
  rules: [
    "Reach the exit to win.",
    "Roll for a random move, the classic way, or steer in any of eight directions.",
    "Moving onto a monster starts a fight. Guess its secret number to attack first.",
    "You trade blows until one of you falls. Lost health stays lost.",
  ],
  settings,
  presets: {},
  symbols: "0PEM",
  directions: COMPASS,
  otherActions: {
    examples: ["STAY", "ROLL", "a guess such as 2"],
    read: (word) => (/^(STAY|ROLL|\d+)$/.test(word) ? word.replace(/^0+\B/, "") : undefined),
  },
  start,
  play,

  choices: (view) =>
    view.fight
      ? Array.from({ length: view.settings["guess-range"] }, (_, below) => String(below + 1))
      : [...COMPASS.filter((way) => gridOf(view).toward(view.hero, way) !== undefined), "STAY", "ROLL"],

  isFree(view, at): boolean {
    const { dark, monster, ground } = tileAt(view, at);
    return !dark && !monster && ground !== "exit";
  },

  notice(view): string | undefined {
    if (view.fight) return `Guess its number, from 1 to ${view.settings["guess-range"]}, to attack first.`;
    const neighbours = gridOf(view).neighbours(view.hero);
    if (!neighbours.some((at) => tileAt(view, at).monster)) return undefined;
    return `A monster is beside you. Your chance to survive a fight: ${percent(survivalChance(view.health, view.settings))}.`;
  },
};
