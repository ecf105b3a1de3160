// Puts a deduction into words: what each clue must be, what they leave for one another, and so what to call.

import { sure } from "../../../core/errors.ts";
import type { Hint } from "../../../core/expert.ts";
import { monsterName } from "../../../core/monsters.ts";
import { capitalised, listed } from "../../../core/text.ts";
import type { Tile } from "../../../core/tile.ts";
import { CALLABLE, type DelveKind } from "../calls.ts";
import { Budget } from "../solver/budget.ts";
import { type Clue, damageOf, type Mix, mixesOf } from "../solver/clues.ts";
import type { Deduction } from "../solver/deduce.ts";
import { fillingsOf, patchesOf } from "../solver/fillings.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

export function explainCall(deduction: Deduction): Pick<Hint, "look" | "reason"> {
  const names = listed(deduction.clues.map(clueName), "and");
  return deduction.clues.length === 1
    ? { look: `Look at ${names}.`, reason: explainAlone(deduction) }
    : { look: `Look at ${names} together.`, reason: explainTogether(deduction) };
}

function explainAlone({ tile, kind, clues }: Deduction): string {
  const clue = sure(clues[0]);
  const subject = capitalised(hiddenPart(clue));
  const answer = `${tile.name} hides a ${monsterName(kind)}`;
  if (clue.dark.length === 1) return `${subject} has only one dark tile to come from, so ${answer}.`;
  const reading = `${subject} can only be ${readingOf(clue)}`;
  return tile.gold
    ? `${reading}. It touches the gold on ${tile.name}, and gold always has a monster, so ${answer}.`
    : `${reading}, and it has just ${NUMBERS[clue.dark.length]} dark tiles to put them on. So ${answer}.`;
}

function explainTogether(deduction: Deduction): string {
  const { tile, kind, clues } = deduction;
  const home = sure(clues.find(({ dark }) => dark.includes(tile)));
  const others = clues.filter((clue) => clue !== home);
  const readings = [home, ...others].map(
    (clue, index) => `${hiddenPart(clue)}${index ? "" : " is"} ${readingOf(clue)}`,
  );
  const empty = clashesAmong(clues);
  const [they, are] = empty.length > 1 ? ["they", "are"] : ["it", "is"];
  const place = tile.gold ? `the gold on ${tile.name}` : tile.name;
  return [
    `${capitalised(readings.join(", "))}.`,
    empty.length > 0 ? `As ${namesOf(empty)} cannot be both kinds, ${they} ${are} empty.` : "",
    explainShared(deduction, home, empty),
    `That leaves a ${monsterName(kind)} for ${place}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The tiles between a clue that is all little monsters and one that is all really bad ones. */
function clashesAmong(clues: readonly Clue[]): Tile[] {
  const [noLittle = [], noBad = []] = CALLABLE.map((kind) =>
    clues.filter((clue) => mixesOf(clue).every((mix) => mix[kind] === 0)).flatMap((clue) => clue.dark),
  );
  return [...new Set(noLittle)].filter((tile) => noBad.includes(tile));
}

/** What the other clues say about the tiles that they share with the one beside the call. */
function explainShared({ tile, kind, clues }: Deduction, home: Clue, empty: readonly Tile[]): string {
  const patches = patchesOf(clues);
  const isShared = (each: Tile): boolean =>
    home.dark.includes(each) &&
    !empty.includes(each) &&
    clues.some((clue) => clue !== home && clue.dark.includes(each));
  const shared = patches.filter(({ tiles }) => tiles.some(isShared) && !tiles.includes(tile));
  const tiles = shared.flatMap((patch) => patch.tiles);
  if (tiles.length === 0) return "";

  const totals = fillingsOf(clues, patches, new Budget(Infinity)).map((filling): Mix => {
    const count = (each: DelveKind): number =>
      shared.reduce((sum, patch) => sum + sure(filling[patches.indexOf(patch)])[each], 0);
    return { little: count("little"), bad: count("bad") };
  });
  const names = namesOf(tiles);
  const damage = damageOf(sure(totals[0]));
  if (totals.every((mix) => damageOf(mix) === damage)) {
    const inner = clues.find(({ dark }) => dark.every((each) => tiles.includes(each) || empty.includes(each)));
    if (inner?.hidden === damage)
      return `All ${damage} of ${inner.tile.name} is on ${names}, beside ${home.tile.name} too.`;
    return `They agree only with ${damage || "nothing"} on ${names}.`;
  }
  const most = Math.max(...totals.map((mix) => mix[kind]));
  return `They agree only with ${most > 0 ? "at most " : ""}${monsters(most, kind)} on ${names}.`;
}

const clueName = ({ tile }: Clue): string => `the ${tile.number} on ${tile.name}`;

/** A clue's name, less what the monsters in sight add to it. */
function hiddenPart(clue: Clue): string {
  return clue.hidden === clue.tile.number ? clueName(clue) : `the unexplained ${clue.hidden} on ${clue.tile.name}`;
}

function readingOf(clue: Clue): string {
  return listed(mixesOf(clue).map(mixName));
}

function mixName({ little, bad }: Mix): string {
  if (little === 0) return monsters(bad, "bad");
  if (bad === 0) return monsters(little, "little");
  return little === bad ? `${NUMBERS[bad]} of each kind` : `${NUMBERS[little]} little and ${NUMBERS[bad]} really bad`;
}

function monsters(count: number, kind: DelveKind): string {
  return `${NUMBERS[count]} ${monsterName(kind)}${count > 1 ? "s" : ""}`;
}

function namesOf(tiles: readonly Tile[]): string {
  const inOrder = tiles.toSorted((a, b) => a.at - b.at).map((tile) => tile.name);
  return listed(inOrder, "and");
}
