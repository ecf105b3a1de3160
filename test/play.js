import { readFileSync } from "node:fs";
import { readActions } from "../src/core/actions.ts";
import { sentences } from "../src/core/display.ts";
import { Game } from "../src/core/game.ts";
import { settle } from "../src/core/settings.ts";
import { MODES } from "../src/modes/index.ts";

export const cases = (name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), "utf8"));

/** A game on a board drawn as "P.L / ..R" or as rows, after some actions. */
export function play(name, board, actions = "", { seed = "0", gems, ...changes } = {}) {
  const mode = MODES[name];
  const rows = Array.isArray(board) ? board : board.split(" / ");
  const game = new Game({
    mode,
    rows,
    lists: gems && { gems: gems.split(" ") },
    seed,
    settings: settle(mode.settings, changes),
  });
  for (const action of readActions(game.level, actions)) game.play(action);
  return game;
}

export const tile = (game, name) => game.view.tiles.find((each) => each.name === name);

/** Plays one more action and gives its messages. */
export const said = (game, action) => sentences(game.level.mode.display, game.play(action), game.state.board.grid);
