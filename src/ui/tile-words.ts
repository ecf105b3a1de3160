import { MONSTERS, type Monster, monsterName } from "../core/monsters.ts";
import type { Ground, Tile } from "../core/tile.ts";
import type { View } from "../core/view.ts";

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
  return tile.gold && (tile.monster === null || view.hidden !== null);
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

/** The ways in which eight neighbours can make a number: 50 is "25+25" or "10+10+10+10+10". */
export function sumsOf(number: number): string[] {
  const { little, bad } = MONSTERS;
  const sums: string[] = [];
  for (let bads = Math.floor(number / bad.damage); bads >= 0; bads--) {
    const littles = (number - bads * bad.damage) / little.damage;
    if (!Number.isInteger(littles) || bads + littles > 8) continue;
    sums.push([...Array(bads).fill(bad.damage), ...Array(littles).fill(little.damage)].join("+"));
  }
  return sums;
}
