import type { Command } from "commander";
import { GAMES_WITH_DICE, type GradingOptions } from "../classroom/grading/grade-bot.ts";
import { packGrader } from "../classroom/grading/pack-grader.ts";
import { collectSubmissions } from "../classroom/submissions.ts";
import { loadAssignment, loadHandIn } from "./assignment.ts";
import { withLimits, withThreads } from "./bot-options.ts";
import { gradeClass, type MarkOptions, withMarkOptions } from "./marks.ts";
import { type GameOptions, wholeNumber, withGameOptions } from "./options.ts";
import { complain } from "./output.ts";

type GradeOptions = GameOptions & GradingOptions & MarkOptions;

export function addGrade(program: Command): void {
  withThreads(withLimits(withMarkOptions(withGameOptions(program.command("grade")))))
    .description("mark a class's bots or played levels; their programs run with no sandbox")
    .argument("<assignment>", "a pack or a game file")
    .argument("<submission...>", "files, links, or folders with a file or subfolder for each student")
    .option(
      "--games <n>",
      `a bot's games on each level (default: 1, or ${GAMES_WITH_DICE} with dice)`,
      wholeNumber(1, 10_000),
    )
    .action(async (source: string, paths: string[], options: GradeOptions) => {
      const submissions = collectSubmissions(paths);
      const assignment = await loadAssignment(source, options).catch((error: unknown) => complain(error, source));
      if (assignment) await gradeClass(packGrader(assignment, options, loadHandIn), submissions, options);
    });
}
