import type { Controls } from "../../core/controls.ts";
import { COMPASS, gridOf, isDirection } from "../../core/grid.ts";
import { tileAt } from "../../core/tile.ts";
import { type PathRule, walkTo } from "../walk.ts";
import type { MazeSettings } from "./settings.ts";

/** For taps and hints alike. Fog is no obstacle: it lifts a step ahead, and a walk stops at the sight of a monster. */
export const PATH_RULE: PathRule = {
  ways: COMPASS,
  obstacleOn: ({ monster, ground }) => (monster ? "the monster" : ground === "exit" ? "the exit" : undefined),
};

export const OFF_THE_BOARD = "That way leads off the board, so you stay where you are.";

export const controls: Controls<MazeSettings> = {
  commands: () => [
    { id: "stay", label: "Stay", key: ".", plan: () => ({ actions: ["STAY"] }) },
    { id: "roll", label: "Roll", key: "space", icon: "dice", plan: () => ({ actions: ["ROLL"] }) },
  ],
  walk: (view, to) => walkTo(view, PATH_RULE, to, tileAt(view, to).monster !== null),
  refusal: (view, action) =>
    !view.fight && isDirection(action) && gridOf(view).toward(view.hero, action) === undefined
      ? OFF_THE_BOARD
      : undefined,
  asksUpTo: ({ fight, settings }) => (fight ? settings["guess-range"] : undefined),
};
