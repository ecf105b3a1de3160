// The project's own two functions, in a module.

import * as goldmaze from "goldmaze";

export const createMaze = (size, monsters) => goldmaze.createMaze(size, monsters);

export async function makeMove(maze, player) {
  return goldmaze.makeMove(maze, player, { ask: (range) => Number(prompt(`1 to ${range}?`)), say: console.log });
}
