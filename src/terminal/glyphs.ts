import { PIECES } from "../core/board.ts";
import { MONSTERS, type Monster, shortName } from "../core/monsters.ts";
import type { Ground, Tile } from "../core/tile.ts";
import type { View } from "../core/view.ts";
import { hasCalls } from "../modes/delve/calls.ts";
import { modeNamed } from "../modes/index.ts";
import { showsGold, showsHero } from "../ui/tile-words.ts";
import type { Line, Span } from "./text.ts";

type Glyphs = Readonly<Record<Ground | "hero" | "gold" | "dark" | "pencil", Span>>;

const DUNGEON: Glyphs = {
  hero: ["@", "bold", "whiteBright"],
  gold: ["$", "bold", "yellowBright"],
  dark: ["?", "blue"],
  pencil: ["o", "cyan"],
  floor: [".", "gray"],
  bones: [".", "gray"],
  wall: ["#", "gray", "bgGray"],
  station: ["+", "bold", "cyanBright"],
  spent: ["-", "cyan"],
  exit: [">", "bold", "greenBright"],
  won: ["W", "bold", "greenBright"],
  lost: ["L", "bold", "redBright"],
};

/** The maze is shown as the array of strings that it is. */
const MAZE: Glyphs = {
  ...DUNGEON,
  hero: ["P", "bold", "whiteBright"],
  exit: ["E", "bold", "greenBright"],
  floor: ["0", "gray"],
  bones: ["0", "gray"],
};

function glyphsOf(view: View): Glyphs {
  return view.mode === "maze" ? MAZE : DUNGEON;
}

function monsterGlyph({ kind, asleep = false, wounded = false }: Pick<Monster, "kind"> & Partial<Monster>): Span {
  const letter = kind === "maze" ? "M" : MONSTERS[kind].guard;
  const colour = kind === "little" ? "magentaBright" : "redBright";
  return asleep ? [`${letter}z`, colour] : [wounded ? letter.toLowerCase() : letter, "bold", colour];
}

/** A tile in one to four characters. `secret` is what a review uncovers there. */
export function glyphOf(view: View, tile: Tile, pencilled: boolean, secret?: Tile): Line {
  const glyphs = glyphsOf(view);
  const gold = showsGold(view, tile) ? [glyphs.gold] : [];
  const number: Line = tile.number
    ? [[String(tile.number), "bold", tile.number < 25 ? "green" : tile.number < 50 ? "yellow" : "red"]]
    : [];
  const monster = tile.monster ?? secret?.monster;
  const ground = secret?.ground ?? tile.ground;

  if (showsHero(view, tile)) return [glyphs.hero, ...number];
  if (monster)
    return [
      ...(hasCalls(view) ? gold : []),
      tile.monster ? monsterGlyph(monster) : [...monsterGlyph(monster), "inverse"],
    ];
  const things = ground === "floor" || ground === "bones" ? gold : [glyphs[ground]];
  const known = [
    ...things,
    ...number,
    ...(tile.dark && ground !== "wall" && !secret ? [pencilled ? glyphs.pencil : glyphs.dark] : []),
  ];
  return known.length > 0 ? known : [glyphs.floor];
}

/** What each glyph that this game can show means. */
export function legendOf(view: View): Line[] {
  const glyphs = glyphsOf(view);
  const pieces = [...modeNamed(view.mode).symbols].map((symbol) => PIECES.get(symbol));
  const kinds = new Set(pieces.flatMap((piece) => piece?.monster ?? []));
  const has = (ground: Ground): boolean => pieces.some((piece) => piece?.ground === ground);
  const entries: (false | [Span, string])[] = [
    [glyphs.hero, "you"],
    view.caches > 0 && [glyphs.gold, "gold"],
    has("station") && [glyphs.station, "station"],
    has("exit") && [glyphs.exit, "exit"],
    view.tiles.some(({ ground }) => ground === "wall") && [glyphs.wall, "wall"],
    ...[...kinds].map((kind): [Span, string] => [monsterGlyph({ kind }), shortName(kind)]),
    kinds.has("bad") && [monsterGlyph({ kind: "bad", wounded: true }), "wounded"],
    hasCalls(view) && [["z", "magentaBright"], "asleep"],
    (hasCalls(view) || view.settings.fog === true) && [glyphs.dark, "dark"],
    hasCalls(view) && [glyphs.pencil, "pencil"],
    hasCalls(view) && [glyphs.spent, "spent"],
  ];
  return entries.flatMap((entry) => (entry ? [[entry[0], [` ${entry[1]}`]] satisfies Line] : []));
}
