import { BREEDS, HERO, MOODS } from "./creatures.ts";
import { SIGNS, TOOLS } from "./icons.ts";
import { EDGES, FLOORS, SLABS, THINGS, WALLS } from "./scenery.ts";

export const SPRITES = {
  ...HERO,
  ...BREEDS,
  ...MOODS,
  ...FLOORS,
  ...WALLS,
  ...THINGS,
  ...SLABS,
  ...EDGES,
  ...TOOLS,
  ...SIGNS,
};
export type SpriteName = keyof typeof SPRITES;
