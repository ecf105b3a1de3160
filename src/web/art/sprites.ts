import { BURSTS, HERO, MONSTERS, MOODS } from "./creatures.ts";
import { SIGNS, TOOLS } from "./icons.ts";
import type { Pixels } from "./pixels.ts";
import { EDGES, FLOORS, SLABS, THINGS, WALLS } from "./scenery.ts";

export const SPRITES: Readonly<Record<string, Pixels>> = {
  ...HERO,
  ...MONSTERS,
  ...MOODS,
  ...BURSTS,
  ...FLOORS,
  ...WALLS,
  ...THINGS,
  ...SLABS,
  ...EDGES,
  ...TOOLS,
  ...SIGNS,
};
