import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { BOTS } from "../bots/built-in.ts";
import { MAX_ACTIONS } from "../bots/play-out.ts";
import { type Report, Tally } from "../bots/tally.ts";
import { freshSeed } from "../chance.ts";
import { nthSeed } from "../core/dice.ts";
import { LIMITS } from "../core/limits.ts";
import { settle } from "../core/settings.ts";
import { counted, printable } from "../core/text.ts";
import { MODES, modeNamed, wishedSettings } from "../modes/index.ts";
import { loadGame, modeArgument } from "./files.ts";
import { type GameOptions, wholeNumber, wishesOf, withGameOptions, withJson } from "./options.ts";
import { CHECK_FAILED, complain, print, printJson } from "./output.ts";
import { checkBotExists } from "./sim/load.ts";
import type { Series } from "./sim/messages.ts";
import { playAll } from "./sim/pool.ts";
import { ProgressBar } from "./sim/progress-bar.ts";
import { reportLines } from "./sim/report.ts";
import { MOVE_SECONDS } from "./sim/thread.ts";

interface SimOptions extends GameOptions {
  readonly bot: string;
  readonly games: number;
  readonly threads: number;
  readonly maxActions: number;
  readonly moveTime: number;
  readonly saveLost?: string;
  readonly minWinRate?: number;
}

/** A broken bot tends to fail in every game, so each fault is told once, and only so many. */
const MOST_FAULTS = 10;

export function addSim(program: Command): void {
  withJson(withGameOptions(program.command("sim")))
    .description("have a bot play many games, and report")
    .argument("<mode|file>", `${Object.keys(MODES).join(", ")}, or a game file for one board`)
    .requiredOption("--bot <name|file>", `${Object.keys(BOTS).join(", ")}, or a JavaScript module`)
    .option("--games <n>", "how many games", wholeNumber(1, 1_000_000_000), 1000)
    .option("--threads <n>", "how many games at once", wholeNumber(1, 256), availableParallelism())
    .option("--max-actions <n>", "a longer game is unfinished", wholeNumber(1, LIMITS.actions), MAX_ACTIONS)
    .option("--move-time <seconds>", "a slower move is an error", decimal(0.1, 3600), MOVE_SECONDS)
    .option("--save-lost <folder>", "write each lost game there as a game file")
    .option("--min-win-rate <share>", "exit with status 1 below this, such as 0.9", decimal(0, 1))
    .action(async (source: string, options: SimOptions) => {
      checkBotExists(options.bot);
      const series = await seriesOf(source, options).catch((error: unknown) => complain(error, source));
      if (!series) return;
      const report = await simulate(series, options);
      const { bot } = options;
      const { mode, seed } = series;
      const heading = `${modeNamed(mode).title}: ${counted(report.games, "game")} by ${bot}, seed ${seed}`;
      if (options.json) printJson({ mode, bot, seed, ...report });
      else print([printable(heading), ...reportLines(report)].join("\n"));
      grade(report, options);
    });
}

async function seriesOf(source: string, options: SimOptions): Promise<Series> {
  const { games, maxActions, seed = freshSeed() } = options;
  const series = { seed, games, maxActions, saveLost: options.saveLost !== undefined };
  const wishes = wishesOf(options);
  const mode = modeArgument(source);
  if (mode)
    return { ...series, mode: mode.name, settings: settle(mode.settings, wishedSettings(mode, wishes)), rows: null };
  const { level } = await loadGame(source, wishes);
  return { ...series, mode: level.mode.name, settings: level.settings, rows: level.rows };
}

async function simulate(series: Series, { bot, threads, moveTime, saveLost }: SimOptions): Promise<Report> {
  if (saveLost !== undefined) mkdirSync(saveLost, { recursive: true });
  const tally = new Tally();
  const faults = new Set<string>();
  const progress = new ProgressBar(series.games);

  await playAll(series, {
    bot,
    threads,
    moveSeconds: moveTime,
    log: (text) => progress.write(text),
    record(result): void {
      const { game, fault, file } = result;
      tally.add(result);
      progress.done++;
      if (file && saveLost !== undefined) writeFileSync(join(saveLost, `${series.mode}-${game}.txt`), file);
      if (!fault || faults.has(fault) || faults.size === MOST_FAULTS) return;
      faults.add(fault);
      progress.write(`${printable(`goldmaze: game ${game} (seed ${nthSeed(series.seed, game)}): ${fault}`)}\n`);
    },
  }).finally(() => progress.close());
  return tally.report();
}

function grade({ errors, winRate }: Report, { minWinRate = 0 }: SimOptions): void {
  const fail = (cause: string): void => {
    process.stderr.write(`goldmaze: ${cause}\n`);
    process.exitCode = CHECK_FAILED;
  };
  if (errors > 0) fail(`The bot went wrong in ${counted(errors, "game")}.`);
  if (winRate < minWinRate) fail(`The win rate of ${winRate} is below ${minWinRate}.`);
}

function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new InvalidArgumentError(`Use a number from ${least} to ${most}.`);
  };
}
