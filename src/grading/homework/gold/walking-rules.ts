// The rules of walking, and of what the hero walks onto.

import { STRAIGHT } from "../../../core/grid.ts";
import {
  GOLD,
  HARM,
  HEALING,
  HEALTH,
  HERO,
  LIST,
  type Rule,
  type Scene,
  STATION_TILE,
  STATUS,
  STRUCK,
} from "./scenes.ts";
import { COMPARING } from "./world.ts";

const OPEN_FLOOR = ". . . . ..P";

export const RESULTS: Rule = {
  name: "results",
  title: "A move returns a world",
  weight: 2,
  scenes: [{ board: OPEN_FLOOR, story: "The hero walks on open floor", looksAt: [], advice: "" }],
};

export const STEPS: Rule = {
  name: "steps",
  title: "The hero steps one tile north, east, south or west",
  weight: 6,
  scenes: STRAIGHT.map((way) => ({
    board: OPEN_FLOOR,
    way,
    story: `The hero goes "${way}" on open floor`,
    looksAt: [HERO],
    advice: 'The hero is [x, y], and y counts down from the top: "N" takes 1 from y, and "E" adds 1 to x.',
  })),
};

const EDGES = [
  { way: "N", inside: ". ..P", outermost: "..P" },
  { way: "W", inside: ". . .P", outermost: ". . P" },
  { way: "E", inside: ". . .....P", outermost: ". . ......P" },
  { way: "S", inside: ". . . . . ..P", outermost: ". . . . . . ..P" },
] as const;
const BOUNDS = 'x and y each go from 0 to one less than the world\'s own "size". Test the target before you move.';

export const EDGE: Rule = {
  name: "edge",
  title: "Toward the edge nothing happens",
  weight: 4,
  scenes: [
    ...EDGES.flatMap(({ way, inside, outermost }): Scene[] => [
      { board: inside, way, story: "The hero steps up to the edge", looksAt: [HERO], advice: BOUNDS },
      { board: outermost, way, story: "The hero walks into the edge", looksAt: [HERO], advice: BOUNDS },
    ]),
    {
      board: "Pl",
      way: "W",
      story: "The hero walks into the edge, beside a monster",
      looksAt: [HARM],
      advice: "That is no turn, so nothing hits. Return the world at once.",
    },
  ],
};

const TAKING = 'Add 1 to "gold", and take that cache, and no other, out of "caches".';

export const TAKE_GOLD: Rule = {
  name: "gold",
  title: "A step onto a cache takes it",
  weight: 5,
  restsOn: ["hits", "dead"],
  scenes: [
    {
      board: ". .PG...L",
      story: "The hero steps toward a cache whose monster is dead",
      looksAt: [HERO, GOLD, LIST],
      advice: `Only a living monster is struck, so the hero steps there. ${TAKING}`,
    },
    {
      board: "......G .PG . . . L",
      story: "The hero steps onto one of several caches",
      looksAt: [GOLD, LIST],
      advice: TAKING,
    },
    {
      board: "..G .P",
      story: "The hero steps beside a cache",
      looksAt: [GOLD, LIST],
      advice: "Take a cache only if both its x and its y are the hero's.",
    },
    {
      board: ". .PG ..l",
      story: "The hero takes a cache, beside a monster",
      looksAt: [HARM],
      advice: "The monsters hit on that turn too. Take the cache first, and then go through those that are left.",
    },
  ],
};

const RESTORING = `Set the health to 100 whenever the hero steps onto the world's own "station". ${COMPARING}`;
const ONLY_THERE = "Only a step onto the station's own tile restores health.";

export const STATION: Rule = {
  name: "station",
  title: "The station restores full health, before any hit",
  weight: 5,
  restsOn: ["hits", "damage", "strike"],
  scenes: [
    { board: ". .PS", health: 15, story: "The hero steps onto the station", looksAt: [HEALTH], advice: RESTORING },
    { board: ". .PS", health: 90, story: "The hero steps onto the station", looksAt: [HEALTH], advice: RESTORING },
    {
      board: ". .PS",
      health: 15,
      story: "The hero uses the station",
      looksAt: [STATION_TILE],
      advice: "The station stays where it is, and works every time.",
    },
    ...[
      { board: "..S .P", story: "The hero steps beside the station" },
      { board: ". .H", story: "The hero steps off the station" },
      { board: ". .Hr", story: "The hero strikes from the station" },
      { board: ". .PG...L", story: "The hero takes a cache" },
    ].map((scene) => ({ ...scene, health: 15, looksAt: [HEALING], advice: ONLY_THERE })),
    {
      board: "..l .PS",
      health: 50,
      story: "The hero steps onto the station, beside a little monster",
      looksAt: [HEALTH],
      advice: "Restore the health first, and let the monsters hit after that.",
    },
  ],
};

const WINNING = 'Set "status" to "won" when the last cache has been taken, and no sooner.';

export const WIN: Rule = {
  name: "win",
  title: "Taking the last cache wins",
  weight: 4,
  restsOn: ["dead", "strike", "kill", "gold"],
  scenes: [
    { board: ". .PG", story: "The hero takes the last cache", looksAt: [STATUS], advice: WINNING },
    { board: ". .PG...G", story: "The hero takes the last cache but one", looksAt: [STATUS], advice: WINNING },
    { board: ". .Pl", story: "The hero kills the last monster", looksAt: [STATUS], advice: WINNING },
  ],
};

const ENDED = 'Look at "status" first, and unless it is "playing", return the world as it is.';

export const OVER: Rule = {
  name: "over",
  title: "Once the game is over, no move changes it",
  weight: 3,
  scenes: [
    { board: ". .P", status: "won", story: "The game is already won", looksAt: [HERO, STATUS], advice: ENDED },
    {
      board: "..l .PS",
      health: 0,
      status: "lost",
      story: "The game is already lost",
      looksAt: [HERO, HEALTH, STATUS],
      advice: ENDED,
    },
    { board: ". .Pr", health: 0, status: "lost", story: "The game is already lost", looksAt: [STRUCK], advice: ENDED },
    // A function that never moves must not pass.
    { board: ". .P", story: "The game is not over", looksAt: [HERO], advice: ENDED },
  ],
};
