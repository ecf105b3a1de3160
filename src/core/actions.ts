import { InputError } from "./errors.ts";
import type { Direction } from "./grid.ts";
import { isDirection } from "./grid.ts";
import type { Level, Mode } from "./mode.ts";
import type { Settings } from "./settings.ts";
import { lineThatAllows } from "./settings.ts";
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
export function readAction(mode: Mode, word: string, settings: Settings): Action {
  const [upper, lower] = [word.toUpperCase(), word.toLowerCase()];
  const readOther = (under: Settings): Action | undefined => mode.otherActions?.read(upper, under);
  const action =
    mode.directions.find((way) => way === upper || DIRECTION_WORDS[way].includes(lower)) ?? readOther(settings);
  if (action !== undefined) return action;
  const fix = lineThatAllows(mode.settings, settings, readOther) ?? `Use ${listed(actionExamples(mode, settings))}.`;
  throw new InputError(`${quote(word)} is no action in ${mode.title}. ${fix}`);
}

/** As in "you chose to go north". */
export function actionWords(mode: Mode, action: Action): string {
  return isDirection(action) ? `go ${DIRECTION_WORDS[action][0]}` : (mode.display.action?.(action) ?? action);
}

export function actionExamples(mode: Mode, settings: Settings): string[] {
  return [...mode.directions, ...(mode.otherActions?.examples(settings) ?? [])];
}

/** Actions are separated by spaces or commas. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function readActions({ mode, settings }: Level, text: string): Action[] {
  return wordsOf(text).map((word) => readAction(mode, word, settings));
}
