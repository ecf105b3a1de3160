import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gridOf } from "../../src/core/grid.ts";
import { reach } from "../../src/core/paths.ts";
import { gamesOf, readPack } from "../../src/file/pack.ts";
import { BOTS, playBot, solve } from "../../src/index.ts";

const course = (name) =>
  gamesOf(readPack(readFileSync(new URL(`../../packs/${name}-course.txt`, import.meta.url), "utf8")));
const [gold, maze] = [course("gold"), course("maze")];
const pars = (games) => Object.fromEntries(games.map((game) => [game.level.texts.title, solve(game).par]));
const passed = (games, bot) => games.flatMap((game, nth) => (playBot(game, bot, 500).ending === "won" ? nth + 1 : []));
const upTo = (last) => Array.from({ length: last }, (_, below) => below + 1);

/** Students break ties in every way, so the sorting must not depend on it. */
const ORDERS = ["NESW", "WSEN", "EWNS", "SNWE", "ENWS", "NSEW"].map((order) => [...order]);

const greedy = (ways) => () => (view) => {
  const grid = gridOf(view);
  const caches = view.tiles.filter((tile) => tile.gold);
  const distance = (at) => Math.min(...caches.map((cache) => grid.distance(at, cache.at)));
  const open = ways.filter((way) => view.actions.includes(way));
  return open.sort((a, b) => distance(grid.toward(view.hero, a)) - distance(grid.toward(view.hero, b)))[0];
};

const breadthFirst = (ways) => () => (view) => {
  const { places, route } = reach(gridOf(view), view.hero, (at) => view.tiles[at].ground !== "wall", ways);
  return route(places.find((at) => view.tiles[at].gold))[0];
};

test("every level of both courses has a title, an intro and an outro", () => {
  for (const { level } of [...gold, ...maze])
    expect(Object.keys(level.texts).sort()).toEqual(["intro", "outro", "title"]);
});

describe("gold-course", () => {
  test("has these pars, all proved", () => {
    expect(pars(gold)).toMatchInlineSnapshot(`
      {
        "Ambush": 29,
        "Crossfire": 20,
        "Five rounds": 21,
        "Four corners": 26,
        "Head-on": 9,
        "Stepping stones": 25,
        "Straight ahead": 7,
        "The cup": 18,
        "The gatekeeper": 23,
        "The keep": 122,
        "The snail": 47,
        "The well": 25,
        "Three vaults": 37,
      }
    `);
    expect(gold.every((game) => solve(game).optimal)).toBe(true);
  });

  test.each(ORDERS)("passes a greedy walker on three levels, and a search on six (%s%s%s%s)", (...ways) => {
    expect(passed(gold, greedy(ways))).toEqual(upTo(3));
    expect(passed(gold, breadthFirst(ways))).toEqual(upTo(6));
  });

  test("passes a bot that plans its health, from the view alone, on all", () => {
    expect(passed(gold, BOTS.expert)).toEqual(upTo(gold.length));
  });

  test("does not give par to the nearest cache first in Three vaults", () => {
    expect(playBot(gold[5], breadthFirst(ORDERS[0])).turns).toBeGreaterThan(solve(gold[5]).par);
  });
});

describe("maze-course", () => {
  test("has these pars, but none where a fight cannot be avoided", () => {
    expect(pars(maze)).toMatchInlineSnapshot(`
      {
        "An open room": 4,
        "Fog": 4,
        "One in the way": 5,
        "Switchback": 24,
        "The fence": 5,
        "The horseshoe": 8,
        "The thin spot": null,
        "Two doors": 13,
      }
    `);
  });

  test("can be won from the view alone", () => {
    expect(passed(maze, BOTS.expert)).toEqual(upTo(maze.length));
  });
});
