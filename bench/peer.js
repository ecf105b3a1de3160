// A bare walk on a 21×21 grid in boardgame.io: no monsters, gold or events. It runs as in production, without checks.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const environment = process.env.NODE_ENV;

/** boardgame.io reads NODE_ENV both as it loads and as it runs. */
function inProduction(work) {
  process.env.NODE_ENV = "production";
  try {
    return work();
  } finally {
    if (environment === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = environment;
  }
}

const { Client } = inProduction(() => require("boardgame.io/client"));
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = inProduction(() => require("boardgame.io/internal"));

const OFFSETS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const walk = {
  // Its undo history grows with each move, and `step` keeps none.
  disableUndo: true,
  setup: () => ({ x: 10, y: 10 }),
  moves: {
    walk({ G }, way) {
      G.x = Math.max(0, Math.min(20, G.x + OFFSETS[way][0]));
      G.y = Math.max(0, Math.min(20, G.y + OFFSETS[way][1]));
    },
  },
};

/** Plays each line as a game, straight through the reducer. */
export function reduceLines(lines) {
  inProduction(() => {
    const game = ProcessGameConfig(walk);
    const reducer = CreateGameReducer({ game });
    const start = InitializeGame({ game, numPlayers: 1 });
    for (const line of lines) {
      const move = (way) => ({ type: "MAKE_MOVE", payload: { type: "walk", args: [way], playerID: "0" } });
      const end = line.reduce((state, way) => reducer(state, move(way)), start);
      if (end._stateID !== line.length) throw new Error("boardgame.io refused a move.");
    }
  });
}

/** Plays a game of each length through a client, asking for the state before every move. */
export function clientGames(lengths, choose) {
  inProduction(() => {
    for (const length of lengths) {
      const client = Client({ game: walk, numPlayers: 1, debug: false });
      client.start();
      for (let move = 0; move < length; move++) client.moves.walk(choose(client.getState()));
      if (client.getState()._stateID !== length) throw new Error("boardgame.io refused a move.");
      client.stop();
    }
  });
}
