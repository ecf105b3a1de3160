import type { Controls, Plan } from "../../core/controls.ts";
import { COMPASS, gridOf, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import { tileAt } from "../../core/tile.ts";
import { walkAlong } from "../walk.ts";
import type { MazeSettings } from "./settings.ts";

export const controls: Controls<MazeSettings> = {
  commands: () => [
    { label: "Stay", key: ".", plan: () => ({ actions: ["STAY"] }) },
    { label: "Roll", key: "space", icon: "dice", plan: () => ({ actions: ["ROLL"] }) },
  ],

  walk(view, to): Plan {
    const isFree = (at: Place): boolean => {
      const { dark, monster, ground } = tileAt(view, at);
      return !dark && !monster && ground !== "exit";
    };
    return walkAlong(
      view,
      reach(gridOf(view), view.hero, isFree, COMPASS).route(to),
      to,
      tileAt(view, to).monster !== null,
    );
  },

  asksUpTo: ({ fight, settings }) => (fight ? settings["guess-range"] : undefined),
};
