import { basename } from "node:path";
import { createInterface } from "node:readline";
import { type Command, Option } from "commander";
import { InputError, messageOf } from "../core/errors.ts";
import type { Level } from "../core/mode.ts";
import { printable, quote, suggestion } from "../core/text.ts";
import { isLink } from "../format/link.ts";
import { toLink } from "../format/to-link.ts";
import { writeLevel } from "../format/write.ts";
import { ASSIGNMENTS, builtInAssignment } from "../grading/assignments.ts";
import { createGrader } from "../grading/create-grader.ts";
import { BOUNDS, MARKING_LIMITS } from "../grading/defaults.ts";
import { GAMES } from "../grading/levels/boards.ts";
import type { BotLimits } from "../grading/levels/bot-games.ts";
import type { Grader } from "../grading/marks/class-marks.ts";
import type { Launcher } from "../grading/programs/program.ts";
import { ZIP } from "../grading/submissions/kinds.ts";
import type { Submission } from "../grading/submissions/submission.ts";
import { createLauncher } from "../host/programs/launcher.ts";
import { replayCommand } from "../host/sim/replay-command.ts";
import { collectSubmissions, studentCalled } from "../host/submissions.ts";
import { HOME } from "../terminal/folder-store.ts";
import { botFlags, withLimits, withThreads } from "./bot-options.ts";
import { isSource, labelOf, loadPack, wayTo } from "./files.ts";
import { type OutputOptions, pathsOf, prepareOutputs, withOutputs, writeFailure } from "./grade-outputs.ts";
import { markWithProgress, printMarks } from "./grade-progress.ts";
import { decimal, type GameOptions, wholeNumber, wishesOf, withGameOptions, withJson } from "./options.ts";
import { causeOf, warn } from "./output.ts";
import { checkKeyFile, getKey, type KeyOptions } from "./twin-key.ts";

interface GradeOptions extends GameOptions, BotLimits, KeyOptions, OutputOptions {
  readonly threads: number;
  readonly games?: number;
  sandbox: boolean;
  readonly oneStudent?: boolean;
  readonly student?: string;
}

/** The exit status of a program that Ctrl+C ended. */
const INTERRUPTED = 130;
const WRITING = ["csv", "gradebook", "html", "feedback", "gradescope"];
const BUILT_IN = ASSIGNMENTS.map(({ id }) => id);

export function addGrade(program: Command): void {
  withThreads(withLimits(withOutputs(withJson(withGameOptions(program.command("grade")))), MARKING_LIMITS))
    .description("mark a class's bots, played levels or homework")
    .argument("<assignment>", `${BUILT_IN.join(", ")}, or a pack or a game file of your own`)
    .argument(
      "<submission...>",
      "a learning system's download, folders with a file or subfolder for each student, files or links",
    )
    .option(
      "--games <n>",
      `a bot's games on each level (default: ${GAMES.twins} twins, or ${GAMES.withDice} games with dice)`,
      wholeNumber(BOUNDS.games.min, BOUNDS.games.max),
    )
    .option(
      "--level-time <seconds>",
      "a bot's time for all its games on one level (default: 60 for five)",
      decimal(0.1, 86_400),
    )
    .option("--one-student", "take each folder or zip as one student's, and not as a class")
    // One student's marks must not take the place of the class's in an earlier output.
    .addOption(new Option("--student <name>", "mark just this one of the class, and write no file").conflicts(WRITING))
    .option("--as-drawn", "mark bots on the levels themselves, and not on unseen twins")
    .addOption(
      new Option("--key-file <file>", "the key that twins come from (default: one in your data folder)").conflicts([
        "seed",
        "asDrawn",
      ]),
    )
    .option("--no-sandbox", "run students' programs with your own rights")
    .action(async (assignment: string, paths: string[], options: GradeOptions) => {
      try {
        await grade(assignment, paths, options);
      } catch (error) {
        await writeFailure(options, messageOf(error));
        throw error;
      }
    });
}

async function grade(assignment: string, paths: readonly string[], options: GradeOptions): Promise<void> {
  checkAssignment(assignment);
  checkKeyFile(options);
  const isFile = builtInAssignment(assignment)?.kind !== "homework" && !isLink(assignment);
  const inputs = [...(isFile ? [assignment] : []), options.keyFile ?? HOME];
  const teachersFiles = [...inputs, ...pathsOf(options)];
  const isOneStudent = options.oneStudent || options.gradescope !== undefined;
  const found = await collectSubmissions(paths, { isOneStudent, teachersFiles });
  const submissions = options.student === undefined ? found : [studentCalled(options.student, found)];
  if (options.gradescope !== undefined && submissions.length > 1) {
    throw new InputError(`--gradescope takes one submission, and there are ${submissions.length}. Name just one.`);
  }
  const sources = paths.filter((path) => !isLink(path));
  const writeOutputs = await prepareOutputs(options, [...inputs, ...sources], submissions);
  const canAsk = submissions.length === 1 && process.stdin.isTTY && process.stderr.isTTY;
  const launcher = createLauncher({
    isSandboxed: options.sandbox,
    teachersFiles: [...teachersFiles, ...sources],
    mayRunBare: canAsk ? () => askToRunBare(options) : undefined,
    notify: (notice) => warn(printable(notice)),
  });
  const grader = await graderOf(assignment, launcher, options);
  const marks = await markWithProgress(grader, submissions, options.threads);
  // The files come first, since a reader such as `head` may end us as we print.
  const book = await writeOutputs(marks);
  printMarks({ ...book, notices: [...book.notices, ...splitNotices(submissions)] }, Boolean(options.json));
  // Programs are still running, and they end with us.
  if (book.isPartial) process.stdout.write("", () => process.exit(INTERRUPTED));
}

function checkAssignment(word: string): void {
  if (ZIP.test(word))
    throw new InputError(`The assignment comes first, as in: goldmaze grade homework ${printable(word)}`);
  if (builtInAssignment(word) || isSource(word)) return;
  throw new InputError(
    `${quote(word)} is neither an assignment nor a file. ${wayTo(word) ?? suggestion(word, BUILT_IN)}`,
  );
}

/** A folder with a bot.py or a main.py may be one student's, or a class in which someone kept the starter's name. */
function splitNotices(submissions: readonly Submission[]): string[] {
  return submissions
    .filter(({ student }) => /^(bot|main)$/i.test(student))
    .filter((main) => submissions.some((other) => other !== main && other.source === main.source))
    .map(({ source }) => `Each file in ${source} was marked as a student. If it is one student's, add --one-student.`);
}

/** A yes turns the sandbox off for the commands that are printed, too. */
async function askToRunBare(options: GradeOptions): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = "This machine has no sandbox. Run the program with your own rights? [y/N] ";
  // Ctrl+C and Ctrl+D close it with no answer.
  const answer = await new Promise<string>((resolve) =>
    terminal.on("close", () => resolve("")).question(question, resolve),
  );
  terminal.close();
  options.sandbox = !/^y/i.test(answer);
  return !options.sandbox;
}

async function graderOf(assignment: string, launcher: Launcher, options: GradeOptions): Promise<Grader> {
  function commandFor(level: Level, { source, student, isWholeSource }: Submission): string {
    const bot = botFlags({ ...options, bot: source, student, oneStudent: isWholeSource });
    return replayCommand([toLink(writeLevel({ ...level, texts: {} }))], bot, options);
  }
  // With twins the seed is their key, which must reach no level, since a level's seed stands in its links.
  const wishes = { ...wishesOf(options), seed: options.asDrawn ? options.seed : undefined };
  try {
    return await createGrader(assignment, {
      ...options,
      launcher,
      commandFor,
      loadPack: async () => {
        const pack = await loadPack(assignment, wishes);
        return { ...pack, name: pack.name ?? basename(labelOf(assignment)) };
      },
      getKey: (title) => getKey(title, options),
      givesFeedback: (options.feedback ?? options.gradescope) !== undefined,
    });
  } catch (error) {
    throw new InputError(causeOf(error, labelOf(assignment)));
  }
}
