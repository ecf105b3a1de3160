import { gridOf } from "../../core/grid.ts";
import type { Monster } from "../../core/monsters.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { showsGold } from "../../ui/tile-words.ts";
import type { Side } from "../art/scenery.ts";
import type { SpriteName } from "../art/sprites.ts";

const SIDES: readonly Side[] = ["N", "E", "S", "W"];
const FLOORS: readonly SpriteName[] = ["floor-0", "floor-0", "floor-1", "floor-0", "floor-2", "floor-0", "floor-3"];

/** Varies the scenery by position alone, so that it can give nothing away. */
function grain({ x, y }: Tile): number {
  return Math.imul((x + 3) * 7919 + y * 104729, (x ^ (y + 11)) * 2 + 0x9e3779b1) >>> 20;
}

function monsterLayers({ kind, asleep, wounded }: Monster): SpriteName[] {
  if (asleep && (kind === "little" || kind === "bad")) return [`${kind}-asleep`];
  return wounded ? ["bandage", kind] : [kind];
}

/** Whether something on the tile would be hidden by a number in its middle. */
export function isFurnished({ gold, ground }: Tile): boolean {
  return gold || (ground !== "floor" && ground !== "bones");
}

/** The sprites of a tile, top first. */
export function layersOf(view: View, tile: Tile, pencilled: boolean): SpriteName[] {
  const { ground, monster, dark } = tile;
  const beside = (side: Side): Tile | undefined => {
    const at = gridOf(view).toward(tile.at, side);
    return at === undefined ? undefined : tileAt(view, at);
  };
  const isWall = (side: Side): boolean => beside(side)?.ground === "wall";

  if (ground === "wall") {
    const rims = SIDES.filter((side) => side !== "S" && !isWall(side)).map((side) => `rim-${side}` as const);
    const hasTorch = beside("S")?.dark === false && isWall("W") && tile.x % 2 === 1;
    return isWall("S")
      ? [...rims, "wall-top"]
      : [...(hasTorch ? ["wall-torch" as const] : []), "wall-front", ...rims, "wall-top"];
  }

  const layers: SpriteName[] = [];
  if (showsGold(view, tile)) layers.push(monster ? "coins" : "gold");
  if (monster) layers.push(...monsterLayers(monster));
  if (ground !== "floor") layers.push(ground);
  if (dark) {
    if (pencilled) layers.push("pencil");
    const litSides = SIDES.filter((side) => beside(side)?.dark === false && !isWall(side));
    return [...layers, ...litSides.map((side) => `dusk-${side}` as const), "dark"];
  }
  if (isWall("N") || tile.y === 0) layers.push("wall-shadow");
  return [...layers, FLOORS[grain(tile) % FLOORS.length] ?? "floor-0"];
}
