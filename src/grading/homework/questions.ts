// Questions of a student's own, such as "easy or hard?", for which no number will do.

import type { WordQuestion } from "./messages.ts";

export const COLOUR_CODES = /\p{Cc}\[[\d;?]*[a-z]/giu;

/** These come first, so that "run or fight?" leads to the fight. */
const USUAL_WORDS = ["fight", "f", "attack", "yes", "y"];
/** A menu may stand above its question. */
const LINES_READ = 6;
const LONGEST_LINE = 200;

export interface Question extends WordQuestion {
  /** As a message quotes it. */
  readonly text: string;
}

/** The question that a display ends with, and the words that may answer it. */
export function lastQuestion(shown: string): Question {
  const lines = shown.split("\n").filter((line) => /\p{L}/u.test(line));
  const latest = [...new Set(lines.reverse())].slice(0, LINES_READ).map((line) => line.trim().slice(-LONGEST_LINE));
  const [line = ""] = latest;
  const words =
    latest
      .join(" ")
      .replace(COLOUR_CODES, "")
      .match(/\p{L}+/gu) ?? [];
  return {
    text: JSON.stringify(line.replace(COLOUR_CODES, "")),
    // Its numbers may change, and a prompt such as "> " may follow it.
    pattern: `${line.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\d+/g, "\\d+")}[\\s!-@]*$`,
    words: [...new Set([...USUAL_WORDS, ...words.flatMap((word) => [word.toLowerCase(), word])])],
  };
}
