import { counted, listed } from "../../../core/text.ts";
import type { Tile } from "../../../core/tile.ts";
import type { Clue } from "../clues.ts";
import type { Kind } from "../pieces.ts";
import { PIECES } from "../pieces.ts";
import { countIn, type Mix, mixesOf } from "../sums.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** "two dark tiles". Counts are spelt out so that figures always mean damage. */
export function spelt(count: number, noun: string): string {
  return counted(count, noun).replace(/\d/, NUMBERS[count] ?? "");
}

export function monsters(count: number, kind: Kind): string {
  return spelt(count, PIECES[kind].name);
}

/** "b1, c1 and d2" */
export function namesOf(tiles: readonly Tile[]): string {
  const names = tiles.toSorted((a, b) => a.at - b.at).map((tile) => tile.name);
  return listed(names, "and");
}

/** "the 35 on c2", or only its hidden part when an awake monster adds to it. */
export function clueName({ tile, hidden }: Clue): string {
  return `the ${hidden === tile.number ? "" : "unexplained "}${hidden} on ${tile.name}`;
}

/** "two really bad monsters" */
export function readingOf(clue: Clue): string {
  return listed(mixesOf(clue).map(mixName));
}

function mixName(mix: Mix): string {
  const counts = [...new Set(mix)].map((kind) => monsters(countIn(mix, kind), kind));
  return listed(counts, "and");
}

/** "the 10 on c2 means one little monster". Clues that read alike share a sentence. */
export function readingsOf(clues: readonly Clue[]): string[] {
  return [...new Set(clues.map(readingOf))].map((reading) => {
    const names = clues.filter((clue) => readingOf(clue) === reading).map(clueName);
    return `${listed(names, "and")} ${names.length > 1 ? "each mean" : "means"} ${reading}`;
  });
}
