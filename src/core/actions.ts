import { InputError } from "./errors.ts";
import type { Direction } from "./grid.ts";
import { isDirection } from "./grid.ts";
import type { Mode } from "./mode.ts";
import type { Action } from "./state.ts";
import { listed, quote } from "./text.ts";

/** The words for each direction. The first is the one that we say. */
const DIRECTION_WORDS: Readonly<Record<Direction, readonly [string, ...string[]]>> = {
  N: ["north", "up"],
  E: ["east", "right"],
  S: ["south", "down"],
  W: ["west", "left"],
  NE: ["north-east", "northeast"],
  SE: ["south-east", "southeast"],
  SW: ["south-west", "southwest"],
  NW: ["north-west", "northwest"],
};

/** The action that a word means in this game, in its one spelling. */
export function readAction(mode: Mode, word: string): Action {
  const [upper, lower] = [word.toUpperCase(), word.toLowerCase()];
  const action =
    mode.directions.find((way) => way === upper || DIRECTION_WORDS[way].includes(lower)) ??
    mode.otherActions?.read(upper);
  if (action === undefined) {
    throw new InputError(`${quote(word)} is no action in ${mode.title}. Use ${listed(actionExamples(mode))}.`);
  }
  return action;
}

/** As in "you chose to go north". */
export function actionWords(mode: Mode, action: Action): string {
  return isDirection(action) ? `go ${DIRECTION_WORDS[action][0]}` : (mode.display.action?.(action) ?? action);
}

export function actionExamples(mode: Mode): string[] {
  return [...mode.directions, ...(mode.otherActions?.examples ?? [])];
}

/** Actions are separated by spaces or commas. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function readActions(mode: Mode, text: string): Action[] {
  return wordsOf(text).map((word) => readAction(mode, word));
}
