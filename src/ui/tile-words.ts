import { piecesOn } from "../core/pieces.ts";
import type { Tile } from "../core/tile.ts";
import type { View } from "../core/view.ts";
import { piecesOf } from "../modes/index.ts";

/** What a view shows on a tile, from the top down. */
export function shownOn(view: View, tile: Tile): ReturnType<typeof piecesOn> {
  return piecesOn(piecesOf(view), tile, tile.at === view.hero);
}

export function showsHero(view: View, tile: Tile): boolean {
  return shownOn(view, tile)[0]?.is === "hero";
}

/** How much a number should worry the player. */
export function heatOf(number: number): "mild" | "hot" | "deadly" {
  return number < 25 ? "mild" : number < 50 ? "hot" : "deadly";
}

/** A tile by what the player knows of it: "c2, gold, 35". */
export function tileWords(view: View, tile: Tile, pencilled = false): string {
  const mood = tile.monster?.asleep ? "sleeping " : tile.monster?.wounded ? "wounded " : "";
  const known = [
    ...shownOn(view, tile).map(({ is, name }) => (is === "monster" ? mood + name : name)),
    tile.number?.toString(),
    tile.dark && pencilled && "pencilled empty",
  ];
  return `${tile.name}, ${known.filter(Boolean).join(", ") || "floor"}`;
}
