import type { Display } from "../../core/display.ts";
import { counted } from "../../core/text.ts";
import { dungeonSentence, goldCounter } from "../dungeon/display.ts";
import { verdictOf } from "../words.ts";
import { KINDS, PIECES } from "./pieces.ts";
import type { GoldSettings } from "./settings.ts";

export const display: Display<GoldSettings> = {
  pitch: "Take every cache from the monster that hides on it.",
  rules: () => [
    "Take all the gold to win. A hidden monster sits on each cache.",
    "Walk into a monster to strike it. After each of your turns, every monster beside you hits, diagonally too.",
    ...KINDS.map((kind) => {
      const { name, damage, strikes } = PIECES[kind];
      return `By default a ${name} hits for ${damage} and falls to ${counted(strikes, "strike")}.`;
    }),
    "The Power Station restores full health, every time. At 0 health you lose.",
  ],
  event: (event, grid) => dungeonSentence(PIECES, event, grid),
  counters: goldCounter,
  verdict: (solution) => [verdictOf(solution)],
};
