import type { Depth } from "../../core/display.ts";
import type { View } from "../../core/view.ts";
import { type Kind, PIECES, priceOf } from "./pieces.ts";
import { isDeep } from "./settings.ts";

const { little, bad, imp, dragon } = PIECES;

function has(kind: Kind): (view: View) => boolean {
  return ({ hidden, tiles }) => Boolean(hidden?.[kind]) || tiles.some(({ monster }) => monster?.kind === kind);
}

export const DEPTHS: readonly Depth[] = [
  { icon: "little", name: "Two monsters", text: "Read the numbers, and call the monsters to catch them asleep." },
  {
    icon: "empty",
    name: "Empty calls",
    text: "A number adds up the monsters beside it. Call them, or call a tile empty. Little ones flee.",
    isOn: ({ settings }) => isDeep(settings),
  },
  {
    icon: "imp",
    name: "The imp",
    text: `An imp hits for ${imp.damage}, so ${bad.damage} can now be ${imp.damage}+${little.damage} too.`,
    isOn: has("imp"),
  },
  {
    icon: "gargoyle",
    name: "Gargoyles",
    text: "A gargoyle adds up the monsters in its line, and you can call any tile there.",
    isOn: ({ tiles }) => tiles.some(({ facing }) => facing),
  },
  {
    icon: "gem",
    name: "Gems",
    text: "Each gem has a monster on it, and taking them all needs nearly all your health.",
    isOn: ({ tiles }) => tiles.some(({ gem }) => gem),
  },
  {
    icon: "dragon",
    name: "The dragon",
    text: `The dragon hits for ${dragon.damage}, and costs ${priceOf(dragon)} to kill even asleep.`,
    isOn: has("dragon"),
  },
];
