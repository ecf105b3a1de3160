// The ways in which monsters add up.

import { LIMITS } from "../../core/limits.ts";
import type { Clue } from "./clues.ts";
import { type Kind, PIECES } from "./pieces.ts";

/** Some monsters, in the order of the table. */
export type Mix = readonly Kind[];

/** What one tile holds. */
export type Content = Kind | "empty";

export function damageOf(content: Content): number {
  return content === "empty" ? 0 : PIECES[content].damage;
}

/** What a dark tile may hold. One that is `full` holds a monster. */
export function contentsOf(kinds: readonly Kind[], full: boolean): readonly Content[] {
  return full ? kinds : ["empty", ...kinds];
}

/** A number on a very long line can be made in thousands of ways, which nobody needs to have listed. */
const MOST_MIXES = 24;

/** The mixes of these kinds, from `fewest` to `most` monsters, that make a sum. */
export function mixesMaking(sum: number, kinds: readonly Kind[], fewest: number, most: number): Mix[] {
  if (sum === 0) return fewest <= 0 ? [[]] : [];
  const [kind, others] = [kinds.at(-1), kinds.slice(0, -1)];
  if (!kind) return [];
  const { damage } = PIECES[kind];
  const mixes: Mix[] = [];
  for (let count = 0; count <= most && count * damage <= sum && mixes.length < MOST_MIXES; count++) {
    const rests = mixesMaking(sum - count * damage, others, fewest - count, most - count);
    for (const rest of rests) mixes.push([...rest, ...Array<Kind>(count).fill(kind)]);
  }
  return mixes;
}

const mixLists = new Map<readonly Kind[], Map<number, readonly Mix[]>>();

/**
 * The ways to make a clue: at most one monster to a dark tile, and one for each treasure. The solver asks this of every
 * clue at every move, so the answers are kept.
 */
export function mixesOf({ hidden, kinds, dark, treasures }: Omit<Clue, "tile" | "ways">): readonly Mix[] {
  const lists = mixLists.get(kinds) ?? new Map<number, readonly Mix[]>();
  const key = (hidden * LIMITS.side + treasures) * LIMITS.side + dark.length;
  let mixes = lists.get(key);
  if (!mixes) {
    mixes = mixesMaking(hidden, kinds, treasures, dark.length);
    mixLists.set(kinds, lists.set(key, mixes));
  }
  return mixes;
}

export function countIn(mix: Mix, kind: Kind): number {
  return mix.filter((each) => each === kind).length;
}

/** A damage that some tiles can have between them. */
export interface Sum {
  readonly damage: number;
  /** What every one of them then holds, if there is no other way. */
  readonly only: Content | undefined;
}

const tables = new Map<readonly Kind[], (readonly Sum[])[]>();

/** The sums of `size` tiles, least first. Tiles that are `full` hold a monster each. */
export function sumsOf(kinds: readonly Kind[], size: number, full: boolean): readonly Sum[] {
  const table = tables.get(kinds) ?? [];
  if (table.length === 0) tables.set(kinds, table);
  const row = 2 * size + Number(full);
  table[row] ??= workOutSums(kinds, size, full);
  return table[row];
}

function workOutSums(kinds: readonly Kind[], size: number, full: boolean): Sum[] {
  if (size === 0) return [{ damage: 0, only: undefined }];
  const sums = new Map<number, Sum>();
  for (const rest of sumsOf(kinds, size - 1, full)) {
    for (const content of contentsOf(kinds, full)) {
      const damage = rest.damage + damageOf(content);
      const isOnly = !sums.has(damage) && (size === 1 || rest.only === content);
      sums.set(damage, { damage, only: isOnly ? content : undefined });
    }
  }
  return [...sums.values()].sort((a, b) => a.damage - b.damage);
}
