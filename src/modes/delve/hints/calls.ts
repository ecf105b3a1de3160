// Puts a deduction into words: what each clue means, what the others rule out, and what that leaves.

import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import type { Hint } from "../../../core/expert.ts";
import { capitalised, listed, withArticle } from "../../../core/text.ts";
import type { Tile } from "../../../core/tile.ts";
import { type Clue, hasTreasure } from "../clues.ts";
import { KINDS, type Kind, PIECES } from "../pieces.ts";
import type { Deduction } from "../solver/deduce.ts";
import { fillingsOf, patchesOf } from "../solver/fillings.ts";
import { countIn, mixesMaking, mixesOf } from "../sums.ts";
import { clueName, monsters, namesOf, readingOf, readingsOf, spelt } from "./phrases.ts";

type Finding = Deduction & { readonly kind: Kind };

export function explainCall(deduction: Deduction): Pick<Hint, "look" | "reason"> {
  const { clues, tile, kind } = deduction;
  if (clues.length === 0)
    return { look: "Look at the station and the exit.", reason: `No monster ever hides on ${tile.name}.` };
  const names = clues.map(({ tile }) => `the ${tile.number} on ${tile.name}`);
  const explainSome = clues.length === 1 ? explainAlone : explainTogether;
  const sentences =
    kind === "empty"
      ? [...readingsOf(clues), `that leaves nothing for ${tile.name}`]
      : explainSome({ tile, kind, clues });
  return {
    look: `Look at ${listed(names, "and")}${clues.length > 1 ? " together" : ""}.`,
    reason: sentences.map((sentence) => `${capitalised(sentence)}.`).join(" "),
  };
}

function explainAlone({ tile, kind, clues }: Finding): string[] {
  const clue = defined(clues[0]);
  const answer = `so ${tile.name} hides ${withArticle(PIECES[kind].name)}`;
  if (clue.dark.length === 1) return [`${clueName(clue)} has only one dark tile to come from, ${answer}`];
  const reading = `${clueName(clue)} can only be ${readingOf(clue)}`;
  return hasTreasure(tile)
    ? [
        reading,
        `it touches the ${tile.gem ? "gem" : "gold"} on ${tile.name}, and ${tile.gem ? "a gem" : "gold"} always has a monster, ${answer}`,
      ]
    : [reading, `it has just ${spelt(clue.dark.length, "dark tile")} to put them on, ${answer}`];
}

function explainTogether(deduction: Finding): string[] {
  const { tile, kind, clues } = deduction;
  /** The clue beside the call, which the others narrow down. */
  const home = defined(clues.find(({ dark }) => dark.includes(tile)));
  const others = clues.filter((clue) => clue !== home);
  const sentences = readingsOf([home, ...others]);

  const empty: Tile[] = [];
  for (const one of clues) {
    for (const other of clues) {
      const [tiles, why] = emptiedBy(one, other, empty);
      if (tiles.length === 0) continue;
      empty.push(...tiles);
      sentences.push(why);
    }
  }

  const open = home.dark.filter((each) => !empty.includes(each));
  const isLikeCall = (each: Tile): boolean =>
    each.gold === tile.gold && others.every(({ dark }) => dark.includes(each) === dark.includes(tile));
  const shared = open.filter((each) => !isLikeCall(each) && others.some(({ dark }) => dark.includes(each)));
  if (shared.length > 0) sentences.push(explainShared(deduction, home, shared, open.length - shared.length, empty));
  return [
    ...sentences,
    `that leaves ${withArticle(PIECES[kind].name)} for ${tile.gold ? "the gold on " : ""}${tile.name}`,
  ];
}

/** The tiles of one clue that another shows at a glance to be empty, beyond those known to be, and why. */
function emptiedBy(one: Clue, other: Clue, empty: readonly Tile[]): [tiles: Tile[], why: string] {
  const open = one.dark.filter((tile) => !empty.includes(tile));
  const areEmpty = (tiles: readonly Tile[]): string => `${namesOf(tiles)} ${tiles.length > 1 ? "are" : "is"} empty`;

  const mixes = [mixesOf(one), mixesOf(other)];
  if (KINDS.every((kind) => mixes.some((ofClue) => ofClue.every((mix) => !mix.includes(kind))))) {
    const between = open.filter((tile) => other.dark.includes(tile));
    return [between, `no tile can be both kinds, so ${areEmpty(between)}`];
  }
  const isUsedUp = one.hidden === other.hidden && liesWithin(other, open, empty);
  const rest = isUsedUp ? open.filter((tile) => !other.dark.includes(tile)) : [];
  return [rest, `${allOf(other, one)}, so ${areEmpty(rest)}`];
}

/** What the `shared` tiles can hold, given that `home` has this many `unshared` ones for the rest. */
function explainShared(
  { kind, clues }: Finding,
  home: Clue,
  shared: readonly Tile[],
  unshared: number,
  empty: readonly Tile[],
): string {
  const names = namesOf(shared);
  const damages = damagesOn(shared, clues);
  const inner = clues.find((clue) => clue.hidden === damages.at(-1) && liesWithin(clue, shared, empty));
  if (inner) return `${allOf(inner, home)}, on ${names}`;

  const mixes = damages.flatMap((damage) => mixesMaking(damage, home.kinds, 0, shared.length));
  const most = Math.max(...mixes.map((mix) => countIn(mix, kind)));
  const fillsTheRest = mixesOf(home).every((mix) => countIn(mix, kind) - most >= unshared);
  const held = fillsTheRest
    ? `${most > 0 ? "at most " : ""}${monsters(most, kind)}`
    : damages.some(Boolean)
      ? `only ${listed(damages.map(String))} damage`
      : "nothing";
  return `together they allow ${held} on ${names}`;
}

/** The damages that some whole patches can have between them, least first. */
function damagesOn(tiles: readonly Tile[], clues: readonly Clue[]): number[] {
  const patches = patchesOf(clues);
  const damages = fillingsOf(clues, patches, new Budget(Infinity)).map((filling) =>
    filling
      .filter((_, index) => patches[index]?.tiles.some((tile) => tiles.includes(tile)))
      .reduce((total, { damage }) => total + damage, 0),
  );
  return [...new Set(damages)].sort((a, b) => a - b);
}

function liesWithin({ dark }: Clue, tiles: readonly Tile[], empty: readonly Tile[]): boolean {
  return dark.every((tile) => tiles.includes(tile) || empty.includes(tile));
}

function allOf(inner: Clue, outer: Clue): string {
  return `all that ${inner.tile.name} counts is beside ${outer.tile.name} too`;
}
