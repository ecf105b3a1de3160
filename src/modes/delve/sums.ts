// The ways in which monsters add up.

import { LIMITS } from "../../core/limits.ts";
import type { Breed, Kind } from "./pieces.ts";

/** A mix is some monsters, in the order of the table. */
export type Mix = readonly Kind[];

/** One tile holds a monster or nothing. */
export type Content = Kind | "empty";

/** Some tiles can have this damage between them. */
export interface Sum {
  readonly damage: number;
  /** Every one of the tiles then holds this, if there is no other way. */
  readonly only: Content | undefined;
}

/** A number on a very long line can be made in thousands of ways, which nobody needs to have listed. */
const MOST_MIXES = 24;

/** The suspects are the kinds that the dark may hold. The solver asks for their sums at every move, so they are kept. */
export class Suspects {
  readonly breeds: readonly Breed[];
  readonly kinds: readonly Kind[];
  readonly #damages: ReadonlyMap<Content, number>;
  readonly #mixes = new Map<number, readonly Mix[]>();
  readonly #sums: (readonly Sum[])[] = [];

  constructor(breeds: readonly Breed[]) {
    this.breeds = breeds;
    this.kinds = breeds.map(({ kind }) => kind);
    this.#damages = new Map(breeds.map(({ kind, damage }) => [kind, damage]));
  }

  damageOf(content: Content): number {
    return this.#damages.get(content) ?? 0;
  }

  /** A tile that is `full` holds a monster, and any other may be empty too. */
  contents(full: boolean): readonly Content[] {
    return full ? this.kinds : ["empty", ...this.kinds];
  }

  /** Lists the mixes of `fewest` to `most` monsters that make a sum. No number counts as many tiles as a board's side. */
  mixes(sum: number, fewest: number, most: number): readonly Mix[] {
    const key = (sum * LIMITS.side + fewest) * LIMITS.side + most;
    const known = this.#mixes.get(key);
    if (known) return known;
    const mixes = findMixes(this.breeds, sum, fewest, most);
    this.#mixes.set(key, mixes);
    return mixes;
  }

  /** Lists the sums that `size` tiles can have, least first. */
  sums(size: number, full: boolean): readonly Sum[] {
    const key = 2 * size + Number(full);
    this.#sums[key] ??= this.#findSums(size, full);
    return this.#sums[key];
  }

  #findSums(size: number, full: boolean): Sum[] {
    if (size === 0) return [{ damage: 0, only: undefined }];
    const sums = new Map<number, Sum>();
    for (const rest of this.sums(size - 1, full)) {
      for (const content of this.contents(full)) {
        const damage = rest.damage + this.damageOf(content);
        const isOnly = !sums.has(damage) && (size === 1 || rest.only === content);
        sums.set(damage, { damage, only: isOnly ? content : undefined });
      }
    }
    return [...sums.values()].sort((a, b) => a.damage - b.damage);
  }
}

function findMixes(breeds: readonly Breed[], sum: number, fewest: number, most: number): Mix[] {
  if (sum === 0) return fewest <= 0 ? [[]] : [];
  const last = breeds.at(-1);
  const others = breeds.slice(0, -1);
  const mixes: Mix[] = [];
  for (let count = 0; last && count <= most && count * last.damage <= sum && mixes.length < MOST_MIXES; count++) {
    const rests = findMixes(others, sum - count * last.damage, fewest - count, most - count);
    for (const rest of rests) mixes.push([...rest, ...Array<Kind>(count).fill(last.kind)]);
  }
  return mixes;
}

export function countIn(mix: Mix, kind: Kind): number {
  return mix.filter((each) => each === kind).length;
}
