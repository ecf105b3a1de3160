// The rules of the monsters. Unless a scene is about where a monster stands, it stands due north of the hero's target,
// where it is a neighbour before the step and after it, even for a student who has forgotten the diagonals.

import {
  GOLD,
  HARM,
  HEALTH,
  HEALTH_IN_PLACE,
  HERO,
  HIDDEN,
  LIST,
  LIVING,
  type Rule,
  type Scene,
  STATUS,
  STATUS_BY_HEALTH,
  STRIKES,
  STRUCK,
} from "./scenes.ts";

const NEIGHBOURS =
  "A monster hits if its x and its y are each within 1 of the hero's, diagonals too. Use where the hero is after the step.";

function passBy(board: string, story: string, way: Scene["way"] = "E"): Scene {
  return { board, way, story, looksAt: [HARM], advice: NEIGHBOURS };
}

export const HITS: Rule = {
  name: "hits",
  title: "A monster hits a hero on any of the eight tiles round it, and no other",
  weight: 5,
  scenes: [
    ...["..L .P", ". .P.L", ". .P ..L"].map((board) => passBy(board, "The hero steps beside a hidden monster")),
    passBy(". ..P .L", "The hero steps beside a hidden monster", "S"),
    ...["...L .P", ". .P ...L", ".L .P", ". .P .L"].map((board) =>
      passBy(board, "The hero steps to a corner of a hidden monster"),
    ),
    ...[". .P..L", ". .P . ..L"].map((board) => passBy(board, "The hero stops two tiles from a monster")),
    passBy(". lP", "The hero steps away from a monster"),
  ],
};

const COSTS = 'A hit takes 10 from the health if the monster is "little", and 25 if it is "bad". It hits once a turn.';

/** The other rules are judged with the damage that is seen in these. */
export const FIRST_HITS = {
  little: { board: "..L .P", story: "The hero steps beside a little monster", looksAt: [HEALTH], advice: COSTS },
  bad: { board: "..R .P", story: "The hero steps beside a really bad monster", looksAt: [HEALTH], advice: COSTS },
} as const satisfies Record<string, Scene>;

export const DAMAGE: Rule = {
  name: "damage",
  title: "A little monster's hit costs 10, and a really bad one's 25",
  weight: 4,
  restsOn: ["hits"],
  scenes: Object.values(FIRST_HITS),
};

export const EVERY: Rule = {
  name: "every-monster",
  title: "Every neighbour hits, on every turn",
  weight: 3,
  restsOn: ["hits", "damage"],
  scenes: [
    ...["..L .P ..R", "..L .P ..L"].map((board) => ({
      board,
      story: "The hero steps between two monsters",
      looksAt: [HEALTH],
      advice: "Both hit. Go through all the caches, and do not break or return at the first monster.",
    })),
    {
      board: "..w .P",
      health: 60,
      story: "The hero steps beside a monster that is revealed and wounded",
      looksAt: [HEALTH],
      advice: "A living monster hits on every turn, as hard as ever. Take its damage from the health that is left.",
    },
  ],
};

const AT_PEACE = "A cache whose monster is dead stays in the list, so pass over it when you deal the hits.";

export const DEAD: Rule = {
  name: "dead",
  title: "A dead monster does not hit",
  weight: 3,
  restsOn: ["hits", "damage"],
  scenes: [
    { board: "..G .P", story: "The hero steps beside a dead monster", looksAt: [HARM], advice: AT_PEACE },
    {
      board: "..l .P ..G",
      story: "The hero steps between a living monster and a dead one",
      looksAt: [HEALTH],
      advice: AT_PEACE,
    },
  ],
};

const STRIKING =
  'Look for a living monster on the target before you move. If there is one, add 1 to its "strikes", and stay put.';

export const STRIKE: Rule = {
  name: "strike",
  title: "A move toward a living monster strikes it, and the hero stays put",
  weight: 5,
  restsOn: ["dead"],
  scenes: [
    { board: ". .Pr", story: "The hero walks into a monster", looksAt: [HERO, STRUCK], advice: STRIKING },
    { board: ". .PR", story: "The hero walks into a hidden monster", looksAt: [HERO, STRUCK], advice: STRIKING },
    { board: ".r .Pr", story: "The hero walks into one of two monsters", looksAt: [STRUCK], advice: STRIKING },
  ],
};

const DYING =
  'A little monster dies at its first strike, and a really bad one at its second. Then its "monster" is None (null in JavaScript), and its cache stays until the hero steps there.';
const COUNTING = '"strikes" counts every strike that a monster has taken, the last one too, and never goes back.';

export const KILL: Rule = {
  name: "kill",
  title: "One strike kills a little monster and two a really bad one, and its gold stays",
  weight: 5,
  restsOn: ["dead", "strike"],
  scenes: [
    { board: ". .Pl...L", story: "The hero strikes a little monster", looksAt: [LIVING, LIST, GOLD], advice: DYING },
    { board: ". .Pr", story: "The hero strikes a really bad monster once", looksAt: [LIVING], advice: DYING },
    {
      board: ". .Pw...L",
      story: "The hero strikes a really bad monster again",
      looksAt: [LIVING, LIST, GOLD],
      advice: DYING,
    },
    { board: ". .Pw...L", story: "The hero kills a really bad monster", looksAt: [STRIKES], advice: COUNTING },
    { board: ". wP", story: "The hero steps away from a wounded monster", looksAt: [STRIKES], advice: COUNTING },
  ],
};

const REVEALING =
  'Set "revealed" when a monster hits or is struck, even if it dies. Set it for that monster alone, and never set it back.';

export const REVEAL: Rule = {
  name: "reveal",
  title: "A monster that hits or is struck is revealed for good",
  weight: 4,
  restsOn: ["hits", "every-monster", "strike"],
  scenes: [
    { board: "..L...L .P", story: "A hidden monster hits", looksAt: [HIDDEN], advice: REVEALING },
    { board: "..L .P ..R", story: "Two hidden monsters hit", looksAt: [HIDDEN], advice: REVEALING },
    { board: ". .PR", story: "The hero strikes a hidden monster", looksAt: [HIDDEN], advice: REVEALING },
    { board: ". .PL", story: "The hero kills a hidden monster", looksAt: [HIDDEN], advice: REVEALING },
    { board: ". l..P", story: "The hero walks on, far from a revealed monster", looksAt: [HIDDEN], advice: REVEALING },
  ],
};

const EITHER_WAY =
  "You may choose whether a monster that survives a strike hits back, and whether the other neighbours hit on that turn. Keep to your choice. No monster hits twice in a turn, or once it is dead, and only the hero's own neighbours hit.";

/** Its scenes are judged by whichever reading fits them best. */
export const HIT_BACK: Rule = {
  name: "hit-back",
  title: "The hits after a strike always follow the same rule",
  weight: 3,
  restsOn: ["hits", "damage", "every-monster", "dead", "strike", "kill"],
  scenes: [
    // A function in which nothing ever hits must not pass.
    { board: "..r .P", story: "The hero steps beside a monster" },
    { board: ". .Pr", story: "The hero wounds a really bad monster" },
    { board: ". .Pw...L", story: "The hero kills a really bad monster" },
    { board: ".l .Pr", story: "The hero wounds a really bad monster, beside a little one" },
    {
      board: ". .Plr",
      story: "The hero kills a little monster, with a really bad one two tiles away",
      looksAt: [HEALTH_IN_PLACE],
    },
    { board: ".r .Pl", story: "The hero kills a little monster, beside a really bad one" },
  ].map((scene) => ({ looksAt: [HEALTH], advice: EITHER_WAY, ...scene })),
};

const LOSING = 'After the hits, set "status" to "lost" if the health is 0 or less.';

export const LOSE: Rule = {
  name: "lose",
  title: "A health of 0 or less loses",
  weight: 4,
  restsOn: ["hits", "damage"],
  scenes: [
    { board: "..l .P", health: 10, story: "A hit takes the health to exactly 0", looksAt: [STATUS], advice: LOSING },
    { board: "..r .P", health: 5, story: "A hit takes more health than is left", looksAt: [STATUS], advice: LOSING },
    { board: "..l .P", health: 15, story: "A hit leaves a little health", looksAt: [STATUS], advice: LOSING },
    {
      board: ".l .Pr",
      health: 5,
      story: "The hero strikes, with little health left",
      looksAt: [STATUS_BY_HEALTH],
      advice: `${LOSING} Do so after a strike too.`,
    },
  ],
};
