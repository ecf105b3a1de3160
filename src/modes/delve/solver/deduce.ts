import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { type Clue, cluesOf } from "../clues.ts";
import type { Kind } from "../pieces.ts";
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
  if (count > 1) return firstGroup(view, count, budget, (clues) => callFrom(clues, wanted, budget));
  for (const clue of cluesOf(view)) {
    // One clue has so few fillings that it is charged at a flat rate.
    const deduction = budget.spend(1) && callFrom([clue], wanted, new Budget(Infinity));
    if (deduction) return deduction;
  }
  return undefined;
}

/** A patch is certain when every filling gives it the same sum, and that sum can be made in only one way. */
function callFrom(clues: readonly Clue[], wanted: (tile: Tile) => boolean, budget: Budget): Deduction | undefined {
  const patches = patchesOf(clues);
  const fillings = fillingsOf(clues, patches, budget);
  if (!budget.spend(patches.length)) return undefined;
  const certain: Deduction[] = [];
  for (const [index, { tiles }] of patches.entries()) {
    const [kind, tile] = [fillings[0]?.[index]?.only, tiles.find(wanted)];
    if (!kind || kind === "empty" || !tile) continue;
    if (fillings.every((filling) => filling[index]?.only === kind)) certain.push({ tile, kind, clues });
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
