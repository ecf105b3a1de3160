// A call is proved if it is right on every board that fits the view, so the proof is a search for one on which it is wrong.
// How boards are dealt is no part of it, since a level can be drawn by hand.

import { Budget } from "../../../core/budget.ts";
import type { GameEvent } from "../../../core/events.ts";
import type { Reasoning } from "../../../core/expert.ts";
import type { Action, State } from "../../../core/state.ts";
import { step } from "../../../core/step.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { isWrongCall } from "../calls.ts";
import { cluesOf, hasTreasure, mayHide, suspectsIn } from "../clues.ts";
import type { Kind } from "../pieces.ts";
import { unfoundIn } from "../solver/report.ts";
import { DOUBT_WORK } from "../solver/work.ts";
import type { Content } from "../sums.ts";
import { type Fact, type Fit, factsByTile, findFit } from "./fit.ts";

/** The bound on work must cost the player nothing, so a call that is left undecided counts as proved. */
export function isProved(view: View, called: Tile, kind: Content): boolean {
  return findDoubt(view, called, kind, new Budget(DOUBT_WORK)) === undefined;
}

/** Finds a board that fits all that the view says, and on which the called tile holds something else. */
export function findDoubt(view: View, called: Tile, kind: Content, budget: Budget): Fit | undefined {
  const suspects = suspectsIn(view);
  const otherOptions = (tile: Tile): Content[] => {
    const options: readonly Content[] = mayHide(tile) ? suspects.contents(hasTreasure(tile)) : ["empty"];
    return options.filter((content) => tile !== called || content !== kind);
  };
  const shareOf = (content: Content): number => suspects.damageOf(content);
  const numbers = cluesOf(view).map(({ dark, hidden }) => ({ tiles: dark, total: hidden, shareOf }));
  const counted = outwardFrom(called, numbers);
  // The numbers alone prove most calls, and for far less work, since they speak only of the edge of the dark.
  if (!findFit([...counted], otherOptions, numbers, budget)) return undefined;
  const dark = new Set([...counted, ...view.tiles.filter(mayHide)]);
  return findFit([...dark], otherOptions, [...numbers, ...countsIn(view)], budget);
}

/** The counts of hidden monsters take in even the tiles that no number does. */
function countsIn(view: View): Fact[] {
  const tiles = view.tiles.filter(mayHide);
  const countOf = (kinds: readonly Kind[]): Fact => ({
    tiles,
    total: kinds.reduce((total, kind) => total + (view.hidden?.[kind] ?? 0), 0),
    shareOf: (content) => Number(kinds.some((kind) => kind === content)),
  });
  const { kinds } = suspectsIn(view);
  // The count of all follows from the others, but shows far sooner that too few tiles are left for the monsters.
  return [...kinds.map((kind) => countOf([kind])), countOf(kinds)];
}

/** Orders the tiles of these numbers. The number that is nearest to complete comes next, so that a clash shows early. */
function outwardFrom(first: Tile, numbers: readonly Fact[]): Set<Tile> {
  const numbersOn = factsByTile(numbers);
  const ordered = new Set<Tile>();
  const begun = new Set<Fact>();
  const restOf = ({ tiles }: Fact): Tile[] => tiles.filter((tile) => !ordered.has(tile));
  const add = (tile: Tile): void => {
    ordered.add(tile);
    for (const number of numbersOn(tile)) begun.add(number);
  };

  for (const start of [first, ...numbers.flatMap(({ tiles }) => tiles)]) {
    if (!ordered.has(start)) add(start);
    while (begun.size > 0) {
      const nearest = [...begun].reduce((best, each) => (restOf(each).length < restOf(best).length ? each : best));
      restOf(nearest).forEach(add);
      begun.delete(nearest);
    }
  }
  return ordered;
}

/** Guesses and finds are read from the events, so an action that does nothing counts as neither. */
export function reasoningIn(start: State, actions: readonly Action[]): Reasoning {
  let state = start;
  const guesses: number[] = [];
  let found = 0;
  for (const [index, action] of actions.entries()) {
    const { state: next, events } = step(state, action);
    if (events.some((event) => showsGuess(state, event))) guesses.push(index);
    else if (events.some((event) => event.type === "call" && event.found)) found++;
    state = next;
  }
  // A board with no monster has a share of 0, since it shows no reasoning.
  return { guesses, provedShare: found / Math.max(1, unfoundIn(start).length) };
}

/** A wrong call needs no search: the real board fits the view. */
function showsGuess(before: State, event: GameEvent): boolean {
  if (event.type !== "call") return event.type === "reveal";
  return isWrongCall(event) || !isProved(viewOf(before), tileAt(before, event.at), event.called);
}
