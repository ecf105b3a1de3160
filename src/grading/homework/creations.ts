import { tilesOf } from "./mazes.ts";
import type { Call, Script } from "./script.ts";

/** One call of create_maze. */
export interface Creation {
  readonly call: Call;
  readonly size: number;
  readonly monsters: number;
  /** undefined unless a maze of that size came back. */
  readonly tiles: readonly unknown[] | undefined;
}

export type Made = Creation & { readonly tiles: readonly unknown[] };

/**
 * Smallest first. Draws collide most in a small, crowded maze, so placement is judged on thousands of those.
 * A slip may loop for ever once the maze is crowded, so thousands with no monster come before.
 */
const REQUESTS = [
  { size: 3, monsters: 0, times: 2000 },
  { size: 3, monsters: 1, times: 50 },
  { size: 3, monsters: 2, times: 50 },
  { size: 3, monsters: 3, times: 8000 },
  { size: 4, monsters: 2, times: 50 },
  { size: 7, monsters: 3, times: 50 },
  { size: 12, monsters: 1, times: 20 },
];

export async function create(script: Script, size: number, monsters: number, times = 1): Promise<Creation[]> {
  const calls = await script.call("create", [size, monsters], times);
  return calls.map((call) => ({ call, size, monsters, tiles: tilesOf(call.result, size) }));
}

export async function tryCreating(script: Script): Promise<Creation[]> {
  const creations: Creation[][] = [];
  for (const { size, monsters, times } of REQUESTS) creations.push(await create(script, size, monsters, times));
  return creations.flat();
}
