import { gridOf, STRAIGHT } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { MONSTERS } from "../../core/monsters.ts";
import { tileAt } from "../../core/tile.ts";
import { monsterSymbols, openWays } from "../dungeon.ts";
import { CALLABLE, callablePlaces, readCall, spellCall } from "./calls.ts";
import { HEALTH, play, start, WRONG_CALL } from "./rules.ts";
import { type DelveSettings, settings } from "./settings.ts";

export const delve: Mode<DelveSettings> = {
  name: "delve",
  title: "Delve",
  pitch: "Read the numbers, catch the monsters asleep. Never guess.",
  rules: [
    "Collect all the gold, then reach the exit. Monsters hide in the dark, one on every cache.",
    `A lit tile shows the damage you would take standing there: ${MONSTERS.little.damage} for each little monster round it, ${MONSTERS.bad.damage} for each really bad one.`,
    "A tile with nothing hidden beside it lights its neighbours.",
    `Call a dark tile "little" or "really bad". If you are right, the monster is caught asleep. If you are wrong, you lose ${WRONG_CALL}.`,
    "Walk into a monster to strike it. A little one dies at once; a really bad one hits back once.",
    `You have ${HEALTH} health and one refill, so choose your fights.`,
  ],
  settings,
  presets: {},
  symbols: `.P#SE${monsterSymbols(CALLABLE)}`,
  directions: STRAIGHT,
  otherActions: {
    examples: ["L:c3", "R:d4"],
    read(word): string | undefined {
      const call = readCall(word);
      return call && spellCall(call);
    },
  },
  start,
  play,

  choices: (view) => [
    ...openWays(view),
    ...callablePlaces(view).flatMap((at) => CALLABLE.map((kind) => spellCall({ kind, tile: gridOf(view).name(at) }))),
  ],

  isFree(view, at): boolean {
    const { number, ground } = tileAt(view, at);
    return number === 0 && ground !== "station";
  },

  warning(view, at): string | undefined {
    const { number, name } = tileAt(view, at);
    if (!number) return undefined;
    return `Step onto ${name} and take ${number} damage?${number >= view.health ? " That would kill you." : ""}`;
  },
};
