import { nthSeed } from "../../core/dice.ts";
import { defined } from "../../core/errors.ts";
import type { Action } from "../../core/state.ts";
import { type BotSource, seriesOn } from "../bots/messages.ts";
import { type Limits, playAll } from "../bots/play-all.ts";
import { Recorder } from "../bots/record.ts";
import { replayCommand } from "../bots/replay-command.ts";
import type { LevelMark, SolvedTask } from "./level-mark.ts";

export interface GradingOptions extends Limits {
  /** On each level. */
  readonly games?: number;
}

export const GAMES_WITH_DICE = 20;

export function gamesOn({ hasDice }: SolvedTask, { games }: GradingOptions): number {
  return games ?? (hasDice ? GAMES_WITH_DICE : 1);
}

/** One process plays all of a student's games in one order, so even a bot that remembers them gets the same marks each time. */
export async function gradeBot(bot: BotSource, marks: readonly LevelMark[], options: GradingOptions): Promise<void> {
  const series = marks.map(({ task }) => seriesOn(task.level, gamesOn(task, options)));
  const job = { bot, series, logLimit: 0, tellsActions: true };
  const actions: Action[] = [];
  const recorder = new Recorder(({ action }) => actions.push(action));
  await playAll(
    job,
    { ...options, threads: 1 },
    {
      onAction: recorder.onAction,
      onResult([index, game], result): void {
        recorder.finish(result);
        const mark = defined(marks[index]);
        const seed = nthSeed(mark.task.level.seed, game);
        const command = replayCommand(mark.task.words, seed, bot, options);
        mark.add({ result, seed, actions: actions.splice(0), command });
      },
    },
  );
}
