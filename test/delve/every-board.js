// A second opinion on guesses, which shares no code with the proof: it lists every board that a small view allows.

import { cluesIn, DAMAGE, LETTERS } from "./certain.js";

/** Each board says what the dark tiles hold, by their names. */
export function boardsFitting(view) {
  const dark = view.tiles.filter((tile) => tile.dark);
  const clues = cluesIn(view);
  const sumOn = (board, tiles) => tiles.reduce((sum, { name }) => sum + DAMAGE[LETTERS[board[name]] ?? "E"], 0);
  const boards = [];

  function fill([tile, ...rest], board, hidden) {
    if (!tile) {
      if (Object.values(hidden).every((count) => count === 0)) boards.push(board);
      return;
    }
    const kinds = Object.keys(hidden).filter((kind) => hidden[kind] > 0 && tile.ground === "floor");
    for (const content of tile.gold || tile.gem ? kinds : ["empty", ...kinds]) {
      const next = { ...board, [tile.name]: content };
      const complete = clues.filter((clue) => clue.dark.every(({ name }) => name in next));
      if (complete.some((clue) => sumOn(next, clue.dark) !== clue.owed)) continue;
      fill(rest, next, content === "empty" ? hidden : { ...hidden, [content]: hidden[content] - 1 });
    }
  }

  fill(dark, {}, view.hidden);
  return boards;
}
