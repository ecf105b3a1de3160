import type { Game } from "../core/game.ts";
import { readGame } from "../file/read.ts";

/** A lesson is an ordinary game file. Its title lines are its name, what to do first, and what to do after a call. */
const FILES = import.meta.glob<string>("../../lessons/*.txt", { query: "?raw", import: "default", eager: true });

export interface Lesson {
  readonly index: number;
  readonly title: string;
  readonly file: string;
  readonly tips: readonly string[];
}

export const LESSONS: readonly Lesson[] = Object.values(FILES).map((file, index) => {
  const [title = "", ...tips] = file
    .split(/\r?\n\r?\n/, 1)
    .join()
    .split(/\r?\n/);
  return { index, title, tips, file };
});

export function lessonGame({ file }: Lesson): Game {
  return readGame(file);
}

export function tipFor({ tips }: Lesson, { line }: Game): string | undefined {
  const calls = line.flatMap(({ events }) => events).filter((event) => event.type === "call");
  if (calls.some(({ damage }) => damage > 0)) return "A call was wrong, and it cost you health. Undo, and try again.";
  return calls.length > 0 ? tips.at(-1) : tips[0];
}
