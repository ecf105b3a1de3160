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
    "Take all the gold, then leave by the exit. Monsters hide in the dark, and every cache has one.",
    `A number is the damage you would take on that tile: ${MONSTERS.little.damage} from each little monster next to it, ${MONSTERS.bad.damage} from each really bad one. Diagonals count, and walls block nothing but you.`,
    "Light spreads from any tile that has nothing hidden next to it.",
    `Sure what a dark tile holds? Call it. A right call catches the monster asleep, and it leaves the numbers. A wrong call costs ${WRONG_CALL}.`,
    "Strike a monster by walking into it. One strike kills a little one; a really bad one takes two, and hits back once.",
    `You have ${HEALTH} health, and the station refills it just once. Not every fight is worth having.`,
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
