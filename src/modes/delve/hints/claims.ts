// What a sentence of a hint can claim: that some dark tiles hold so much damage, or so many monsters of one kind.

import type { Tile } from "../../../core/tile.ts";
import type { Kind } from "../pieces.ts";
import type { Patch } from "../solver/fillings.ts";
import { type Content, countIn, type Mix, type Suspects } from "../sums.ts";

/** Some tiles have room for one monster each, and need one for each treasure. */
export interface Room {
  readonly fewest: number;
  readonly most: number;
}

/** An area is some whole patches. */
export interface Area extends Room {
  /** Each of its patches sets one bit. */
  readonly bits: number;
  readonly tiles: readonly Tile[];
  readonly suspects: Suspects;
  /** It could hold these damages, least first, if no number counted it. */
  readonly damages: readonly number[];
}

export type Measure = "damage" | Kind;

/** An amount is one of its values, least first. With a bound its one value is the limit. With no value, it cannot be. */
export interface Amount {
  readonly values: readonly number[];
  readonly bound?: "at most" | "at least";
}

export interface Claim extends Amount {
  readonly area: Area;
  readonly measure: Measure;
}

export function areaOf(bits: number, patches: readonly Patch[], suspects: Suspects): Area {
  const own = patches.filter((_, index) => bits & (1 << index));
  const tiles = own.flatMap((patch) => patch.tiles);
  const fewest = own.flatMap((patch) => (patch.full ? patch.tiles : [])).length;
  const damages = suspects
    .sums(fewest, true)
    .flatMap((onTreasure) =>
      suspects.sums(tiles.length - fewest, false).map(({ damage }) => onTreasure.damage + damage),
    );
  return { bits, tiles, suspects, fewest, most: tiles.length, damages: ascending(damages) };
}

export function ascending(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

export const leastOf = ({ values, bound }: Amount): number => (bound === "at most" ? 0 : (values[0] ?? Infinity));
export const mostOf = ({ values, bound }: Amount): number => (bound === "at least" ? Infinity : (values.at(-1) ?? 0));

export function allows(amount: Amount, value: number): boolean {
  return amount.bound ? leastOf(amount) <= value && value <= mostOf(amount) : amount.values.includes(value);
}

export function measureMix(mix: Mix, { area, measure }: Omit<Claim, keyof Amount>): number {
  return measure === "damage"
    ? mix.reduce((total, kind) => total + area.suspects.damageOf(kind), 0)
    : countIn(mix, measure);
}

/** Lists the values that a measure can have on an area if nothing is known of it. */
export function rangeOf(area: Area, measure: Measure): readonly number[] {
  return measure === "damage" ? area.damages : [...Array(area.most + 1).keys()];
}

/** Says what every tile of a claim holds, if the claim alone leaves no choice. */
export function contentOf(claim: Claim): Content | undefined {
  const { area, measure } = claim;
  if (measure !== "damage") return leastOf(claim) === area.most ? measure : undefined;
  if (leastOf(claim) !== mostOf(claim)) return undefined;
  return area.suspects.sums(area.most, false).find(({ damage }) => damage === leastOf(claim))?.only;
}

/** Lists each share of these mixes that could lie in one room, while the others lie in another. */
export function sharesOf(mixes: readonly Mix[], room: Room, other: Room): Mix[] {
  const fits = (count: number, { fewest, most }: Room): boolean => fewest <= count && count <= most;
  return mixes.flatMap((mix) =>
    partsOf(mix).filter((share) => fits(share.length, room) && fits(mix.length - share.length, other)),
  );
}

function partsOf(mix: Mix): Mix[] {
  const [kind] = mix;
  if (!kind) return [[]];
  const count = countIn(mix, kind);
  const parts: Mix[] = [];
  for (const rest of partsOf(mix.slice(count))) {
    for (let taken = 0; taken <= count; taken++) parts.push(mix.slice(0, taken).concat(rest));
  }
  return parts;
}
