import type { Pieces } from "../../core/pieces.ts";

/** The rows that Battle for Gold and Delve both have in their tables. */
export const DUNGEON = {
  hero: { is: "hero", name: "you", symbol: "P", glyph: "@", colour: "whiteBright", single: true },
  floor: { is: "ground", name: "", symbol: ".", glyph: ".", colour: "gray" },
  bones: { is: "ground", name: "", glyph: ".", colour: "gray" },
  wall: { is: "ground", name: "wall", symbol: "#", glyph: "#", colour: "gray", solid: true },
  station: { is: "ground", name: "Power Station", symbol: "S", glyph: "+", colour: "cyanBright" },
  gold: { is: "treasure", name: "gold", glyph: "$", colour: "yellowBright" },
  little: {
    is: "monster",
    name: "little monster",
    damage: 10,
    strikes: 1,
    onGold: "L",
    symbol: "1",
    glyph: "L",
    colour: "magentaBright",
  },
  bad: {
    is: "monster",
    name: "really bad monster",
    damage: 25,
    strikes: 2,
    onGold: "R",
    symbol: "2",
    glyph: "R",
    colour: "redBright",
  },
} as const satisfies Pieces;
