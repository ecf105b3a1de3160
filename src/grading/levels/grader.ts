// Marks bots and hand-ins on the teacher's pack.

import { errorResult } from "../../bots/result.ts";
import { nthSeed } from "../../core/dice.ts";
import { defined, InputError, messageOf } from "../../core/errors.ts";
import type { Level } from "../../core/mode.ts";
import { decodeGameFile } from "../../file/decode.ts";
import { fileIn } from "../../file/link.ts";
import { type Pack, readPack } from "../../file/pack.ts";
import { solve } from "../../modes/experts.ts";
import type { Grader, Mark, Student } from "../marks/gradebook.ts";
import { isProgram } from "../programs/languages.ts";
import { type Launcher, Unavailable } from "../programs/program.ts";
import { wrongKind } from "../programs/wrong-kind.ts";
import { findProgram } from "../submissions/find-program.ts";
import type { Submission, Upload } from "../submissions/submission.ts";
import { BotGames, type BotLimits } from "./bot-games.ts";
import { markHandIn } from "./hand-in.ts";
import { failureIn, markOf, scoreGame, type Task } from "./level-mark.ts";

export interface PackOptions extends BotLimits {
  readonly launcher: Launcher;
  readonly games?: number | undefined;
  readonly seed?: string | undefined;
  /** The teacher's command that has a student's bot play a level again. */
  commandFor(level: Level, submission: Submission): string;
}

const SCORING =
  "A win scores ½ + ½·min(1, par ÷ turns), or 1 in Delve and where there is no par. Any other game scores 0.";

export function packGrader(title: string, levels: readonly Level[], options: PackOptions): Grader {
  const tasks = levels.map(taskOf);

  async function markBot(submission: Submission, main: string, earlier?: Student): Promise<Mark[]> {
    const bot = new BotGames(options.launcher, { files: submission.files, main, role: "bot" }, options);
    const marks: Mark[] = [];
    for (const [index, task] of tasks.entries()) {
      const before = earlier?.marks[index];
      const { level, par } = task;
      const boards = Array.from({ length: options.games ?? (task.hasDice ? 20 : 1) }, (_, nth) => {
        return { par, level: { ...level, seed: nthSeed(options.seed ?? level.seed, nth + 1) } };
      });
      if (before && !before.timedOut) {
        marks.push(before);
        continue;
      }
      const games = await bot.playLevel(boards, ({ result }) => !earlier && result.fault === "timeout");
      const failure = failureIn(games);
      marks.push({
        ...markOf(task, games),
        command: failure && options.commandFor(defined(failure).level, submission),
      });
    }
    await bot.close();
    return marks;
  }

  return {
    title,
    taskNoun: "level",
    tasks: tasks.map((task) => ({ title: task.title, weight: 1 })),
    notes: [SCORING],
    async grade(submission, earlier): Promise<Student> {
      try {
        const file = await findProgram(submission);
        if (await isProgram(file))
          return { submission, marks: await markBot(submission, file.path, earlier), notes: [] };
        return { submission, ...markHandIn(await readHandIn(file), tasks) };
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof Unavailable) throw error;
        const marks = tasks.map((task) => markOf(task, [scoreGame(task, errorResult(error.message))]));
        return { submission, marks, notes: [] };
      }
    },
  };
}

function taskOf(level: Level, index: number): Task {
  const { par, rollChance } = solve(level.mode.start(level));
  const number = index + 1;
  return { level, par, number, title: level.texts?.title ?? `Level ${number}`, hasDice: rollChance !== undefined };
}

async function readHandIn(file: Upload): Promise<Pack> {
  try {
    const pack = readPack(fileIn(decodeGameFile(await file.read())));
    // A file in which no level can be read is something else.
    if (pack.levels.every((level) => level instanceof InputError)) throw pack.levels[0];
    return pack;
  } catch (error) {
    throw new InputError(
      wrongKind(file.path) ?? `This is neither a bot that can be run nor a hand-in. ${messageOf(error)}`,
    );
  }
}
