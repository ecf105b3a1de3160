// A scene is a small world and one move in it. A rule is judged by what its own scenes look at, and by nothing else.

import { defined } from "../../../core/errors.ts";
import type { Direction } from "../../../core/grid.ts";
import type { Status } from "../../../core/state.ts";
import { listed } from "../../../core/text.ts";
import { USUAL } from "./engine.ts";
import { type Cache, type Point, pointOf, spellPoint, type World } from "./world.ts";

interface Setup {
  /**
   * The top left of the world, with a space after each row. P is the hero, S the station, and H the hero on
   * the station. Each symbol of CACHES is a cache. If none is drawn, the station is in the middle, and a cache is in the
   * far corner.
   */
  readonly board: string;
  readonly health?: number;
  readonly status?: Status;
}

export interface Scene extends Setup {
  /** It is east unless given. */
  readonly way?: Direction;
  /** What happens, as the start of a message. */
  readonly story: string;
  readonly looksAt: readonly Aspect[];
  readonly advice: string;
}

export interface Rule {
  readonly name: string;
  readonly title: string;
  readonly weight: number;
  /** The earlier rules whose slips can show in these scenes too. */
  readonly restsOn?: readonly string[];
  readonly scenes: readonly Scene[];
}

const SIZE = 7;

/** A capital is a hidden monster, as in a game file. w is wounded, and G has a dead monster. */
const CACHES: Readonly<Record<string, Omit<Cache, "x" | "y">>> = {
  L: { monster: "little", strikes: 0, revealed: false },
  R: { monster: "bad", strikes: 0, revealed: false },
  l: { monster: "little", strikes: 0, revealed: true },
  r: { monster: "bad", strikes: 0, revealed: true },
  w: { monster: "bad", strikes: 1, revealed: true },
  G: { monster: null, strikes: 1, revealed: true },
};

export function worldOf({ board, health = USUAL.health, status = "playing" }: Setup): World {
  const tiles = board.split(" ").flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  const find = (...symbols: string[]): Point | undefined =>
    tiles.filter(({ symbol }) => symbols.includes(symbol)).map(({ x, y }): Point => [x, y])[0];
  const drawn = tiles.flatMap(({ symbol, x, y }) => (CACHES[symbol] ? [{ x, y, ...CACHES[symbol] }] : []));
  const needsCache = drawn.length === 0 && status !== "won";
  const caches = needsCache ? [{ x: SIZE - 1, y: SIZE - 1, ...defined(CACHES.L) }] : drawn;
  const hero = defined(find("P", "H"));
  const station = find("S", "H") ?? [SIZE >> 1, SIZE >> 1];
  // The gold adds up as in a real game, so a win may be told by an empty list or by a count.
  return { size: SIZE, hero, station, health, gold: USUAL.caches - caches.length, status, caches };
}

/** One fact about the world after a move, in words. It is right if the real game's world gives the same words. */
export type Aspect = (after: World, before: World) => string;

export const HERO: Aspect = ({ hero }) => `the hero is on ${spellPoint(hero)}`;
/** A student may let health fall below 0, or stop it there. */
export const HEALTH: Aspect = ({ health }) => `the health is ${Math.max(0, health)}`;
/** A hero who should have stayed put, and did not, has failed another rule, and is not judged by what hit it there. */
export const HEALTH_IN_PLACE: Aspect = (after, before) =>
  HEALTH(spellPoint(after.hero) === spellPoint(before.hero) ? after : before, before);
export const HARM: Aspect = (after, before) => `the hero has ${after.health < before.health ? "" : "not "}lost health`;
export const HEALING: Aspect = (after, before) => `the health has ${after.health > before.health ? "" : "not "}risen`;
export const STATION_TILE: Aspect = ({ station }) => `the station is on ${spellPoint(station)}`;
export const GOLD: Aspect = ({ gold }) => `"gold" is ${gold}`;
export const STATUS: Aspect = ({ status }) => `"status" is "${status}"`;
/** This serves where the hits are the student's choice. */
export const STATUS_BY_HEALTH: Aspect = ({ status, health }) =>
  status === (health > 0 ? "playing" : "lost")
    ? '"status" agrees with the health'
    : `"status" is "${status}" at a health of ${health}`;
export const LIST: Aspect = ({ caches }) => locate("cache", "in the list", caches);
export const LIVING: Aspect = ({ caches }) => locate("monster", "alive", caches.filter(isAlive));
export const HIDDEN: Aspect = ({ caches }) =>
  locate(
    "monster",
    "hidden",
    caches.filter((cache) => !cache.revealed),
  );
export const STRIKES: Aspect = ({ caches }) => {
  const counts = caches.map((cache) => `${cache.strikes} on ${spellPoint(pointOf(cache))}`);
  return `"strikes" is ${listed(counts.sort(), "and")}`;
};
/** A monster that has died or gone has been struck too, and another rule says whether it should have. */
export const STRUCK: Aspect = (after, before) => {
  const isUntouched = (old: Cache): boolean =>
    after.caches.some(
      (cache) => isAlive(cache) && cache.x === old.x && cache.y === old.y && cache.strikes === old.strikes,
    );
  return locate(
    "monster",
    "struck",
    before.caches.filter((old) => isAlive(old) && !isUntouched(old)),
  );
};

function isAlive({ monster }: Cache): boolean {
  return monster !== null;
}

/** "the monsters on [1, 0] and [2, 0] are alive" */
function locate(noun: string, state: string, caches: readonly Cache[]): string {
  const points = caches.map((cache) => spellPoint(pointOf(cache))).sort();
  if (points.length === 0) return `no ${noun} is ${state}`;
  if (points.length === 1) return `just the ${noun} on ${points[0]} is ${state}`;
  return `the ${noun}s on ${listed(points, "and")} are ${state}`;
}
