import { gridOf, STRAIGHT } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import { KINDS, MONSTERS } from "../../core/monsters.ts";
import { counted } from "../../core/text.ts";
import { tileAt } from "../../core/tile.ts";
import { monsterSymbols, openWays } from "../dungeon.ts";
import { play, start } from "./rules.ts";
import { type GoldSettings, presets, settings } from "./settings.ts";

export const gold: Mode<GoldSettings> = {
  name: "gold",
  title: "Battle for Gold",
  pitch: "Take every cache from the monster that hides on it.",
  rules: [
    "Take all the gold to win. A hidden monster sits on each cache.",
    "Walk into a monster to strike it. After each of your turns, every monster beside you hits, diagonally too.",
    ...KINDS.map((kind) => {
      const { name, damage, strikes } = MONSTERS[kind];
      return `By default a ${name} hits for ${damage} and falls to ${counted(strikes, "strike")}.`;
    }),
    "The Power Station restores full health, every time. At 0 health you lose.",
  ],
  settings,
  presets,
  symbols: `.P#SG${monsterSymbols(KINDS)}`,
  directions: STRAIGHT,
  start,
  play,
  choices: openWays,

  isFree(view, at): boolean {
    const mayHit = (place: number): boolean => {
      const { monster, gold, ground } = tileAt(view, place);
      return monster !== null || (gold && ground !== "bones");
    };
    const canStep = tileAt(view, at).ground !== "wall" && view.health > view.settings.fatigue;
    return canStep && !mayHit(at) && !gridOf(view).neighbours(at).some(mayHit);
  },
};
