import type { HandIn } from "../classroom/grading/grade-hand-in.ts";
import type { Assignment } from "../classroom/grading/level-mark.ts";
import { toLink } from "../file/link.ts";
import { writeLevel } from "../file/write.ts";
import { loadGame } from "./files.ts";
import { type GameOptions, wishesOf } from "./options.ts";

/** The levels of a file or a pack, as bots are set them. */
export async function loadAssignment(source: string, options: GameOptions): Promise<Assignment> {
  const { level } = await loadGame(source, wishesOf(options));
  return { title: source, tasks: [{ level, title: undefined, words: [toLink(writeLevel(level))] }] };
}

export async function loadHandIn(source: string): Promise<HandIn> {
  return { name: undefined, games: [await loadGame(source)] };
}
