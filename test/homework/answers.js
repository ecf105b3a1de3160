// Model-written answers. Each is a student's files, by path.

import { readFileSync } from "node:fs";

export const read = (name) => readFileSync(new URL(`../cases/homework/${name}`, import.meta.url), "utf8");

/** The usual answer with each `[old, new]` changed, and each lone text added at its end. */
export function edited(extension, ...edits) {
  const edit = (text, change) => {
    if (typeof change === "string") return `${text}\n${change}\n`;
    if (!text.includes(change[0])) throw new Error(`plain.${extension} has no ${change[0]}`);
    return text.replaceAll(...change);
  };
  return edits.reduce(edit, read(`plain.${extension}`));
}

export const py = (...edits) => ({ "maze.py": edited("py", ...edits) });
export const js = (...edits) => ({ "maze.js": edited("js", ...edits) });

/** Lines of plain.py. */
export const GUESS = 'int(input("Guess a number from 1 to 3: ")) == random.randint(1, 3)';
export const MONSTER = "[random.randint(2, 6), random.randint(1, 3)]";

/** Edits of plain.py. */
export const OWN_DICE = ["import random", "import secrets\nrandom = secrets.SystemRandom()"];
export const MISSES = ["health -= monster[1]", "health -= random.randint(0, monster[1])"];
export const asksAgain = (least, most) => `def ask():
    while not ${least} <= (guess := int(input("Guess: "))) <= ${most}:
        print("That is out of range.")
    return guess`;
