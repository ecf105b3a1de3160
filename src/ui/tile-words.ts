import { gridOf } from "../core/grid.ts";
import { MONSTERS, type Monster, monsterName } from "../core/monsters.ts";
import { type Ground, type Tile, tileAt } from "../core/tile.ts";
import type { View } from "../core/view.ts";
import { hasCalls } from "../modes/delve/calls.ts";

const GROUNDS: Readonly<Record<Ground, string>> = {
  floor: "",
  bones: "",
  wall: "wall",
  station: "Power Station",
  spent: "spent station",
  exit: "exit",
  won: "W",
  lost: "L",
};

/** In Battle for Gold a revealed monster covers its gold. In Delve the gold is a clue, and always shows. */
export function showsGold(view: View, tile: Tile): boolean {
  return tile.gold && (tile.monster === null || hasCalls(view));
}

/** A finished maze is all W or L, the player's tile too. */
export function showsHero(view: View, tile: Tile): boolean {
  return tile.at === view.hero && tile.ground !== "won" && tile.ground !== "lost";
}

function monsterWords({ kind, asleep, wounded }: Monster): string {
  return `${asleep ? "sleeping " : wounded ? "wounded " : ""}${monsterName(kind)}`;
}

/** A tile by what the player knows of it: "c2, gold, 35". */
export function tileWords(view: View, tile: Tile, pencilled = false): string {
  const known = [
    showsHero(view, tile) && "you",
    tile.dark && "dark",
    tile.monster && monsterWords(tile.monster),
    showsGold(view, tile) && "gold",
    GROUNDS[tile.ground],
    tile.number !== null && String(tile.number),
    tile.dark && pencilled && "pencilled empty",
  ].filter(Boolean);
  return `${tile.name}, ${known.join(", ") || "floor"}`;
}

/** The neighbours that a number may be counting. */
export function countedBy(view: View, { at }: Tile): Tile[] {
  const tiles = gridOf(view)
    .neighbours(at)
    .map((next) => tileAt(view, next));
  return tiles.filter(({ dark, ground, monster }) => (monster ? !monster.asleep : dark && ground === "floor"));
}

/** How those neighbours can make a tile's number: "35 = 25+10". */
export function sumWords(view: View, tile: Tile): string {
  const { little, bad } = MONSTERS;
  const [number, room] = [tile.number ?? 0, countedBy(view, tile).length];
  const sums: string[] = [];
  for (let bads = Math.floor(number / bad.damage); bads >= 0; bads--) {
    const littles = (number - bads * bad.damage) / little.damage;
    if (!Number.isInteger(littles) || bads + littles > room) continue;
    const sum = [...Array(bads).fill(bad.damage), ...Array(littles).fill(little.damage)].join("+");
    sums.push(bads + littles > 1 ? sum : `one ${(bads ? bad : little).name}`);
  }
  return `${number} = ${sums.join(" or ")}`;
}
