import type { Command } from "commander";
import { GAMES_WITH_DICE, type GradingOptions } from "../classroom/grading/grade-bot.ts";
import type { Task } from "../classroom/grading/level-mark.ts";
import { packGrader } from "../classroom/grading/pack-grader.ts";
import { homeworkGrader } from "../classroom/homework/grader.ts";
import type { Grader } from "../classroom/marks/gradebook.ts";
import { collectOne, collectSubmissions, mainFileIn } from "../classroom/submissions.ts";
import { printable } from "../core/text.ts";
import { gamesOf } from "../file/pack.ts";
import { loadTasks } from "./assignment.ts";
import { withLimits, withThreads } from "./bot-options.ts";
import { labelOf, loadPack } from "./files.ts";
import { gradeClass, type MarkOptions, withMarkOptions } from "./marks.ts";
import { type GameOptions, wholeNumber, withGameOptions } from "./options.ts";
import { complain, warn } from "./output.ts";

type GradeOptions = GameOptions & GradingOptions & MarkOptions;

export function addGrade(program: Command): void {
  withThreads(withLimits(withMarkOptions(withGameOptions(program.command("grade")))))
    .description("mark a class's bots, played levels or homework; their programs run with no sandbox")
    .argument("<assignment>", "a pack, a game file, or homework for the two functions of the maze")
    .argument("<submission...>", "files, links, or folders with a file or subfolder for each student")
    .option(
      "--games <n>",
      `a bot's games on each level (default: 1, or ${GAMES_WITH_DICE} with dice)`,
      wholeNumber(1, 10_000),
    )
    .action(async (source: string, paths: string[], options: GradeOptions) => {
      const submissions = (options.gradescope === undefined ? collectSubmissions : collectOne)(paths);
      const grader = await graderOf(source, options).catch((error: unknown) => complain(error, labelOf(source)));
      if (!grader) return;
      await gradeClass(grader, submissions, options);
      if (submissions.length > 1) for (const path of paths) warnIfOneStudent(path);
    });
}

function warnIfOneStudent(folder: string): void {
  const file = mainFileIn(folder);
  if (file)
    warn(printable(`Each file in ${folder} was graded as a student. If it is one student's folder, grade ${file}`));
}

async function graderOf(source: string, options: GradeOptions): Promise<Grader<unknown>> {
  if (source === "homework") return homeworkGrader(options.moveTime);
  const pack = await loadTasks(source, options);
  return packGrader({ title: pack.name ?? labelOf(source), tasks: gamesOf<Task>(pack) }, options, loadPack);
}
