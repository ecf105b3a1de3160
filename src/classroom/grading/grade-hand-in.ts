import { BotGame } from "../../bots/play-out.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import type { Level } from "../../core/mode.ts";
import type { Action } from "../../core/state.ts";
import { counted, quote } from "../../core/text.ts";
import type { Pack } from "../../file/pack.ts";
import { errorResult, type Result } from "../bots/result.ts";
import type { LevelMark } from "./level-mark.ts";

export const OWN_WORD = "A hand-in's counts of hints and undos are the student's own word.";

/** Only the actions are taken from a hand-in, so an edited board or rule gains nothing. Gives notes for the teacher. */
export function gradeHandIn({ student: name, levels: games }: Pack, marks: readonly LevelMark[]): string[] {
  const unclaimed = new Set(games);
  const claim = (fits: (game: Game | InputError) => boolean): Game | InputError | undefined => {
    const game = [...unclaimed].find(fits);
    if (game) unclaimed.delete(game);
    return game;
  };
  // The pack may have been put in a new order since it was played, so its place is the last thing to go by.
  const handedIn = marks
    .map(({ task }) => claim((game) => "level" in game && boardOf(game.level) === boardOf(task.level)))
    .map((game, index) => game ?? claim((other) => other === games[index]));

  for (const [index, mark] of marks.entries()) {
    const { level } = mark.task;
    const game = handedIn[index] ?? new InputError("This level is not in the hand-in.");
    const actions = game instanceof InputError ? [] : game.actions;
    const result = game instanceof InputError ? errorResult(game.message) : replayed(level, actions);
    mark.add({ result, seed: level.seed, actions: result.ending === "error" ? [] : actions });
  }
  const sum = (count: "hints" | "undos"): number =>
    games.reduce((total, game) => total + (game instanceof InputError ? 0 : game[count]), 0);
  const help = `${counted(sum("hints"), "hint")} and ${counted(sum("undos"), "undo")}`;
  return [`Handed in${name ? ` as ${quote(name)}` : ""}, with ${help} by the student's own word.`];
}

function boardOf({ mode, rows }: Level): string {
  return [mode.name, ...rows].join("\n");
}

function replayed(level: Level, actions: readonly Action[]): Result {
  if (actions.length === 0) return { ending: "unfinished", turns: 0, health: 0, cause: "Not played." };
  const game = new BotGame(level, actions.length);
  try {
    for (const action of actions) game.play(action);
  } catch (error) {
    if (error instanceof InputError) return errorResult(error.message);
    throw error;
  }
  const { ending, turns, health } = game.played();
  return { ending, turns, health };
}
