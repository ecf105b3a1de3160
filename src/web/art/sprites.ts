import { BREEDS, BURSTS, HERO, MOODS } from "./creatures.ts";
import { SIGNS, TOOLS } from "./icons.ts";
import { EDGES, FLOORS, SLABS, THINGS, WALLS } from "./scenery.ts";

export const SPRITES = {
  ...HERO,
  ...BREEDS,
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
export type SpriteName = keyof typeof SPRITES;
