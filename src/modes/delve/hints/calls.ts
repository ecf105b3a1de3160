// Puts a deduction into words.

import { sure } from "../../../core/errors.ts";
import { monsterName } from "../../../core/monsters.ts";
import { capitalised, listed } from "../../../core/text.ts";
import type { Tile } from "../../../core/tile.ts";
import { CALLABLE } from "../calls.ts";
import { Budget } from "../solver/budget.ts";
import { type Clue, damageOf, type Mix, mixesOf } from "../solver/clues.ts";
import type { Deduction } from "../solver/deduce.ts";
import { fillingsOf, patchesOf } from "../solver/fillings.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

export function explainCall(deduction: Deduction): { look: string; reason: string } {
  const { clues } = deduction;
  const names = listed(clues.map(clueName), "and");
  return clues.length === 1
    ? { look: `Look at ${names}.`, reason: explainAlone(deduction) }
    : { look: `Look at ${names} together.`, reason: explainTogether(deduction) };
}

function explainAlone({ tile, kind, clues }: Deduction): string {
  const clue = sure(clues[0]);
  const subject = capitalised(hiddenPart(clue));
  const answer = `${tile.name} hides a ${monsterName(kind)}`;
  if (clue.dark.length === 1) return `${subject} has only one tile left to come from, so ${answer}.`;
  const reading = `${subject} can only be ${readingOf(clue)}`;
  return tile.gold
    ? `${reading}. It touches the gold on ${tile.name}, and gold always has a monster, so ${answer}.`
    : `${reading}, and there are just ${NUMBERS[clue.dark.length]} tiles to hold them. So ${answer}.`;
}

function explainTogether({ tile, kind, clues }: Deduction): string {
  const patches = patchesOf(clues);
  const fillings = fillingsOf(clues, patches, new Budget(Infinity));
  const clue = sure(clues.find(({ dark }) => dark.includes(tile)));
  const others = patches.filter(({ tiles }) => !tiles.includes(tile) && clue.dark.includes(sure(tiles[0])));
  const most = Math.max(...fillings.map((f) => others.reduce((s, p) => s + damageOf(sure(f[patches.indexOf(p)])), 0)));
  const readings = clues.map((each) => `${hiddenPart(each)} is ${readingOf(each)}`);
  return `${capitalised(listed(readings, "and"))}. They agree only if ${namesOf(
    others.flatMap((p) => p.tiles),
    "and",
  )} hold ${most}. So ${tile.name} hides a ${monsterName(kind)}.`;
}

const clueName = ({ tile }: Clue): string => `the ${tile.number} on ${tile.name}`;

/** A clue's name, less what the monsters in sight add to it. */
function hiddenPart(clue: Clue): string {
  return clue.hidden === clue.tile.number ? clueName(clue) : `the hidden ${clue.hidden} of ${clueName(clue)}`;
}

function readingOf(clue: Clue): string {
  return listed(mixesOf(clue).map(mixName));
}

function mixName(mix: Mix): string {
  const kinds = CALLABLE.filter((kind) => mix[kind] > 0);
  return kinds.map((kind) => `${NUMBERS[mix[kind]]} ${monsterName(kind)}${mix[kind] > 1 ? "s" : ""}`).join(" and ");
}

function namesOf(tiles: readonly Tile[], joint: string): string {
  return listed(
    tiles.map((tile) => tile.name),
    joint,
  );
}
