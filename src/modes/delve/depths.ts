import type { Depth } from "../../core/display.ts";
import { defined } from "../../core/errors.ts";
import type { View } from "../../core/view.ts";
import type { Breed, Kind } from "./pieces.ts";
import { priceOf } from "./prices.ts";
import { rulesOf } from "./ruleset.ts";
import type { DelveSettings } from "./settings.ts";

function has(kind: Kind): (view: View) => boolean {
  return ({ hidden, tiles }) => Boolean(hidden?.[kind]) || tiles.some(({ monster }) => monster?.kind === kind);
}

export function describeDepths(settings: DelveSettings): Depth[] {
  const { monsters } = rulesOf({ ...settings, depth: Infinity });
  const breed = (kind: Kind): Breed => defined(monsters.find((each) => each.kind === kind));
  const hit = (kind: Kind): number => breed(kind).damage;
  return [
    { icon: "little", name: "Two monsters", text: "Read the numbers, and call the monsters to catch them asleep." },
    {
      icon: "empty",
      name: "Monster or empty",
      text: "A number adds up the monsters beside it. Pick a dark tile and name what hides there, if any. Little ones flee.",
      isOn: (view) => rulesOf(view.settings).hasEmptyCalls,
    },
    {
      icon: "imp",
      name: "The imp",
      text: `An imp hits for ${hit("imp")}, so ${hit("imp") + hit("little")} can now be ${hit("imp")}+${hit("little")} too.`,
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
      text: "Each gem has a monster on it and the exit needs none, so take what your health can pay for.",
      isOn: ({ tiles }) => tiles.some(({ gem }) => gem),
    },
    {
      icon: "dragon",
      name: "The dragon",
      text: `The dragon hits for ${hit("dragon")}, and costs ${priceOf(breed("dragon"))} to kill even asleep.`,
      isOn: has("dragon"),
    },
  ];
}
