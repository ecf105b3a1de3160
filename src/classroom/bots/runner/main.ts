// The runner: a process that loads one bot, and plays the games that it is sent.

import { BotGame } from "../../../bots/play-out.ts";
import { nthSeed } from "../../../core/dice.ts";
import { defined, messageOf } from "../../../core/errors.ts";
import type { Level } from "../../../core/mode.ts";
import { writeLevel } from "../../../file/write.ts";
import { deal } from "../../../modes/experts.ts";
import { modeNamed } from "../../../modes/index.ts";
import { ProgramError } from "../../programs/blame.ts";
import { receiveLine } from "../../programs/channel.ts";
import type { GameId, Job, Series } from "../messages.ts";
import { errorResult, type Result } from "../result.ts";
import { loadModule } from "./module-player.ts";
import type { Player } from "./player.ts";
import { Reporter } from "./reporter.ts";

/** An unfinished game that ends with this many idle actions was going nowhere. */
const STUCK_AFTER = 50;
/** The bot's clock is stopped for dealing, which takes two messages, so quick boards are dealt several at a time. */
const DEALING_MS = 20;

type Dealt = readonly [Level, Series["opening"]];

// Frozen, so that a bot cannot change the rules through `view.settings`.
const job: Job = JSON.parse(defined(receiveLine()), (_, value) => Object.freeze(value));
const reporter = new Reporter(job);
const exit = process.exit.bind(process);

async function loadPlayer(): Promise<Player> {
  reporter.startClock("loading");
  if (job.bot.kind !== "program") return loadModule(job.bot, reporter);
  const { ProgramPlayer } = await import("./program-player.ts");
  const player = new ProgramPlayer(job.bot, reporter, Boolean(job.tellsActions) && job.logLimit > 0);
  if (job.bot.isHosted) await player.load();
  return player;
}

function dealOne([series, game]: GameId): Dealt {
  const { level, opening } = defined(job.series[series]);
  const [mode, seed] = [modeNamed(level.mode), nthSeed(level.seed, game)];
  try {
    return [level.rows ? { ...level, mode, seed, rows: level.rows } : deal(mode, seed, level.settings), opening];
  } catch (error) {
    return reporter.stop({ type: "refused", cause: messageOf(error) });
  }
}

/** Takes the first few of the games. */
function dealSome(games: GameId[]): Dealt[] {
  reporter.startClock("none");
  const until = performance.now() + DEALING_MS;
  const levels: Dealt[] = [];
  do levels.push(dealOne(defined(games.shift())));
  while (games.length > 0 && performance.now() < until);
  return levels;
}

async function play(player: Player, [level, opening]: Dealt): Promise<Result> {
  const game = new BotGame(level, job.maxActions, opening);
  try {
    reporter.startGame();
    await player.start(level.seed);
    while (!game.isOver) {
      reporter.startMove();
      const answer = player.choose(game.view());
      // Waiting for what is no promise would double the time of a quick move.
      const action = game.play(answer instanceof Promise ? await answer : answer);
      if (job.tellsActions) reporter.tell({ type: "action", action, idle: game.idle });
    }
    reporter.startMove();
    await player.end(game.view());
  } catch (error) {
    if (error instanceof ProgramError && error.neverStarted) reporter.fail(error);
    reporter.startClock("none");
    return errorResult(await player.recover(error));
  }
  const { ending, turns, health, actions } = game.played();
  const isStuck = ending === "unfinished" && game.idle >= STUCK_AFTER;
  const cause = isStuck ? "The bot is stuck: it only goes back to positions that it has been in." : undefined;
  const file = job.writesLostGames && ending === "lost" ? writeLevel(level, { actions: actions.join(" ") }) : undefined;
  return { ending, turns, health, cause, file };
}

function nextGames(): GameId[] | undefined {
  reporter.flush();
  const line = receiveLine();
  return line === undefined ? undefined : JSON.parse(line);
}

const player = await loadPlayer().catch((error: unknown) => reporter.fail(error));
reporter.tell({ type: "loaded" });
for (let games = nextGames(); games; games = nextGames()) {
  while (games.length > 0) {
    for (const dealt of dealSome(games)) reporter.tell({ type: "played", result: await play(player, dealt) });
  }
}
await player.close?.();
exit();
