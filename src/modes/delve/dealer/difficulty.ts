// The figures of each difficulty: what a draft is made of, and what promises.ts holds the board to.

import { defined } from "../../../core/errors.ts";
import type { Range } from "../../../core/settings.ts";
import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
import type { Shape } from "./layout.ts";

/** Gargoyles count only at the depths that have them. Where a figure is left out, nothing is promised of it. */
export interface Difficulty extends Shape {
  /** The board has this many in all. With no such figure, it has exactly the `count` of each kind. */
  readonly monsters?: number;
  readonly caches: number;
  readonly gargoyles?: number;
  readonly gems?: number;
  /** The fights on treasure cost this much in all. */
  readonly guardCost: Range;
  /** The fights on gold cost no more of it than this, which leaves a choice of gems. */
  readonly mostGoldCost?: number;
  /** A lower `max-turns` is refused, since too few boards fit it. */
  readonly fewestTurns: number;
  /** No call combines more clues than this. */
  readonly mostClues: number;
  /** This many calls take more than one clue, and at least `longCalls` of them take three. */
  readonly hardCalls: Range;
  readonly longCalls?: number;
  /** This share of the calls may come from a clue with one dark tile. */
  readonly plainShare?: number;
  /** This share of the calls may come before the first step. */
  readonly openingShare?: number;
  /** The fair player fights this many foes. */
  readonly fights?: Range;
  /** No number that a hard call uses can be made in more ways. */
  readonly mostWays?: number;
  /** The fair player must fight for light, at a point where nothing can be proved. */
  readonly hasLightFight?: true;
  /** A guesser has no better chance than this of making no wrong call. */
  readonly luck?: number;
}

type Table = Readonly<Record<DelveSettings["difficulty"], Difficulty>>;

const FIRST_DEPTH: Table = {
  easy: {
    width: 9,
    height: 9,
    walls: 16,
    longestWall: 5,
    caches: 5,
    guardCost: [75, 100],
    fewestTurns: 60,
    mostClues: 1,
    hardCalls: [0, 0],
    openingShare: 1 / 3,
    fights: [3, 5],
  },
  normal: {
    width: 9,
    height: 11,
    walls: 18,
    longestWall: 5,
    caches: 6,
    guardCost: [100, 125],
    fewestTurns: 85,
    mostClues: 2,
    hardCalls: [4, Infinity],
    openingShare: 1 / 3,
    fights: [4, 6],
  },
  hard: {
    width: 10,
    height: 13,
    walls: 24,
    longestWall: 6,
    caches: 7,
    guardCost: [125, 150],
    fewestTurns: 100,
    mostClues: 3,
    hardCalls: [5, Infinity],
    longCalls: 1,
    openingShare: 1 / 3,
    fights: [5, 6],
  },
};

const DEEPER: Table = {
  easy: {
    width: 8,
    height: 8,
    walls: 10,
    longestWall: 4,
    monsters: 12,
    caches: 4,
    gargoyles: 2,
    guardCost: [40, 75],
    fewestTurns: 30,
    mostClues: 1,
    hardCalls: [0, 0],
    plainShare: 3 / 4,
  },
  normal: {
    width: 8,
    height: 9,
    walls: 12,
    longestWall: 4,
    monsters: 18,
    caches: 5,
    gargoyles: 3,
    guardCost: [65, 110],
    fewestTurns: 40,
    mostClues: 2,
    hardCalls: [5, 10],
    plainShare: 1 / 2,
    mostWays: 3,
    hasLightFight: true,
    luck: 2 / 5,
  },
  hard: {
    width: 9,
    height: 11,
    walls: 16,
    longestWall: 5,
    monsters: 27,
    caches: 5,
    gargoyles: 3,
    guardCost: [75, 125],
    fewestTurns: 50,
    mostClues: 3,
    hardCalls: [10, Infinity],
    longCalls: 2,
    plainShare: 1 / 2,
    hasLightFight: true,
    luck: 1 / 8,
  },
};

const WITH_GEMS: Table = {
  easy: { ...DEEPER.easy, gems: 2, guardCost: [110, 150], fewestTurns: 50 },
  normal: { ...DEEPER.normal, gems: 3, guardCost: [180, 190], fewestTurns: 65 },
  hard: { ...DEEPER.hard, gems: 4, guardCost: [180, 190], fewestTurns: 75 },
};

const FLOOR = { longestWall: 3, fewestTurns: 0, mostClues: 2, hardCalls: [1, Infinity] } as const;
const DEEP_FLOOR = { ...FLOOR, caches: 2, gems: 7, guardCost: [200, 250], mostGoldCost: 30 } as const;

/** The floors of an expedition are small, and their treasure costs more than the hero can pay. */
const FLOORS: readonly Difficulty[] = [
  {
    ...FLOOR,
    width: 6,
    height: 7,
    walls: 5,
    station: "none",
    monsters: 12,
    caches: 3,
    gems: 4,
    guardCost: [120, 160],
    mostGoldCost: 55,
    hasLightFight: true,
  },
  {
    ...FLOOR,
    width: 7,
    height: 7,
    walls: 6,
    monsters: 15,
    caches: 4,
    gems: 5,
    guardCost: [175, 205],
    mostGoldCost: 70,
    hasLightFight: true,
  },
  { ...DEEP_FLOOR, width: 7, height: 7, walls: 8, station: "door", monsters: 15 },
  { ...DEEP_FLOOR, width: 7, height: 8, walls: 7, monsters: 17 },
  { ...DEEP_FLOOR, width: 7, height: 9, walls: 11, station: "door", monsters: 19 },
];

export function difficultyOf(settings: DelveSettings): Difficulty {
  const { findsAllFirst, pieces, health, startHealth = health } = rulesOf(settings);
  if (settings.floor) return defined(FLOORS[settings.floor - 1]);
  if (pieces.gem) {
    // The gems are meant to need nearly all the health that there is.
    const row = WITH_GEMS[settings.difficulty];
    const [least, most] = row.guardCost;
    return { ...row, guardCost: [least - (health - startHealth), most - (health - startHealth)] };
  }
  return (findsAllFirst ? DEEPER : FIRST_DEPTH)[settings.difficulty];
}
