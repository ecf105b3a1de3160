import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { KINDS, type Kind } from "../pieces.ts";
import { type Clue, clueAt, cluesOf, mixesOf } from "./clues.ts";
import { fillingsOf, patchesOf } from "./fillings.ts";

/** A certain call, and the clues that make it so. */
export interface Deduction {
  readonly tile: Tile;
  readonly kind: Kind;
  readonly clues: readonly Clue[];
}

/** No dealt board needs more than three. The rest is for hand-made ones. */
export const MOST_CLUES = 5;

/** A call that follows from `count` overlapping clues. With a `target`, only a call of that tile will do. */
export function deduce(view: View, count: number, budget: Budget, target?: Tile): Deduction | undefined {
  const wanted = (tile: Tile): boolean => !target || tile === target;
  if (count > 1) return firstGroup(view, count, budget, (clues) => readTogether(clues, wanted, budget));
  for (const tile of view.tiles) {
    const clue = clueAt(view, tile);
    const deduction = clue && budget.spend(1) && readAlone(clue, wanted);
    if (deduction) return deduction;
  }
  return undefined;
}

/** Alone, a clue helps only if it is all of one kind. Then its gold holds that kind, and so may all its dark tiles. */
function readAlone(clue: Clue, wanted: (tile: Tile) => boolean): Deduction | undefined {
  const [mix, another] = mixesOf(clue);
  if (!mix || another || (mix.little > 0 && mix.bad > 0)) return undefined;
  const kind = mix.little > 0 ? "little" : "bad";
  const tile = clue.dark.find((each) => (each.gold || mix[kind] === clue.dark.length) && wanted(each));
  return tile && { tile, kind, clues: [clue] };
}

/** A patch is certain when every filling packs it with the same kind. */
function readTogether(clues: readonly Clue[], wanted: (tile: Tile) => boolean, budget: Budget): Deduction | undefined {
  const patches = patchesOf(clues);
  const fillings = fillingsOf(clues, patches, budget);
  if (!budget.spend(patches.length)) return undefined;
  const certain: Deduction[] = [];
  for (const [index, { tiles }] of patches.entries()) {
    const kind = KINDS.find((each) => fillings.every((filling) => filling[index]?.[each] === tiles.length));
    const tile = kind && tiles.find(wanted);
    if (kind && tile) certain.push({ tile, kind, clues });
  }
  // A tile that only one of the clues touches is the easiest to explain.
  return certain.find(({ tile }) => clues.filter(({ dark }) => dark.includes(tile)).length === 1) ?? certain[0];
}

/** Reads each connected group of `count` clues once, until one gives a call. */
function firstGroup(
  view: View,
  count: number,
  budget: Budget,
  read: (clues: readonly Clue[]) => Deduction | undefined,
): Deduction | undefined {
  const clues = cluesOf(view);
  const overlaps = overlapsAmong(clues);
  budget.spend(clues.length * 10);

  const grow = (group: readonly Clue[], options: readonly Clue[], first: Clue): Deduction | undefined => {
    if (group.length === count) return read(group);
    for (const [index, next] of options.entries()) {
      if (budget.isSpent) break;
      // A clue joins only through the first member that it overlaps, so no group is built twice.
      const fresh = overlaps(next).filter(
        (clue) => clue.tile.at > first.tile.at && !group.some((member) => overlaps(member).includes(clue)),
      );
      const deduction = grow([...group, next], [...options.slice(index + 1), ...fresh], first);
      if (deduction) return deduction;
    }
    return undefined;
  };

  for (const first of clues) {
    const deduction = grow([], [first], first);
    if (deduction) return deduction;
  }
  return undefined;
}

/** Gives, for any of these clues, the others that share a dark tile with it. */
function overlapsAmong(clues: readonly Clue[]): (clue: Clue) => readonly Clue[] {
  const round = new Map<Tile, Clue[]>();
  const overlaps = new Map(clues.map((clue): [Clue, Clue[]] => [clue, []]));
  const of = (clue: Clue): Clue[] => defined(overlaps.get(clue));
  for (const clue of clues) {
    for (const tile of clue.dark) {
      const others = round.get(tile) ?? [];
      for (const other of others) {
        if (of(clue).includes(other)) continue;
        of(clue).push(other);
        of(other).push(clue);
      }
      round.set(tile, [...others, clue]);
    }
  }
  return of;
}
