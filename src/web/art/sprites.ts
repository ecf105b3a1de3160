import { ATTACKS, BURSTS, DEPTH_MONSTERS, HERO, MONSTERS, MOODS } from "./creatures.ts";
import { EMBLEMS, MORE_TOOLS, SIGNS, TOOLS } from "./icons.ts";
import type { Pixels } from "./pixels.ts";
import { EDGES, FLOORS, GARGOYLES, GEMS, SLABS, THINGS, WALLS } from "./scenery.ts";

export const SPRITES: Readonly<Record<string, Pixels>> = {
  ...HERO,
  ...MONSTERS,
  ...MOODS,
  ...DEPTH_MONSTERS,
  ...ATTACKS,
  ...BURSTS,
  ...FLOORS,
  ...WALLS,
  ...THINGS,
  ...GEMS,
  ...GARGOYLES,
  ...SLABS,
  ...EDGES,
  ...TOOLS,
  ...MORE_TOOLS,
  ...SIGNS,
  ...EMBLEMS,
};
