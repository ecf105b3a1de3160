import { setTimeout } from "node:timers/promises";
import { type Command, Option } from "commander";
import { MAX_ACTIONS } from "../bots/play-out.ts";
import { InputError } from "../core/errors.ts";
import { printable } from "../core/text.ts";
import { isLink } from "../file/link.ts";
import { FEATURED, MODES, wishedSettings } from "../modes/index.ts";
import { openProgress } from "../terminal/folder-store.ts";
import { playFullScreen } from "../terminal/full-screen.ts";
import { LineByLine } from "../terminal/line-by-line.ts";
import { advisor } from "../ui/advisor.ts";
import type { Lobby } from "../ui/lobby.ts";
import { daily, dealt, type Opening, received, resumed, type Services } from "../ui/openings.ts";
import { loadGame, modeArgument } from "./files.ts";
import { type GameOptions, wholeNumber, wishesOf, withGameOptions } from "./options.ts";
import { BAD_INPUT, complain } from "./output.ts";
import { startBot } from "./sim/player.ts";

interface PlayOptions extends GameOptions {
  readonly plain?: boolean;
  readonly new?: boolean;
  readonly daily?: boolean;
  readonly save: boolean;
  readonly bot?: string;
  readonly delay: number;
}

export function addPlay(program: Command): void {
  withGameOptions(program.command("play"))
    .description("play in the terminal; an unfinished game goes on where you left it")
    .argument("[mode|file]", `${Object.keys(MODES).join(", ")}, a game file or a link`, FEATURED.name)
    .option("--plain", "read actions by line and print plain text")
    .option("--new", "deal a new board even if a game is unfinished")
    .addOption(new Option("--daily", "play today's Delve").conflicts(["seed", "set", "preset", "new"]))
    .option("--no-save", "neither resume nor keep anything")
    .option("--bot <name|file>", "watch a bot play")
    .option("--delay <ms>", "the pause between a bot's actions on the full screen", wholeNumber(0, 10_000), 150)
    .action(async (source: string, options: PlayOptions) => {
      const services = { advisor, progress: openProgress(options.save && options.bot === undefined) };
      const opening = await openingFor(services, source, options).catch((error: unknown) => complain(error, source));
      if (!opening) return;
      const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb" && source !== "-";
      await (hasScreen && !options.plain ? onScreen : byLine)(services, opening, options);
    });
}

async function openingFor(services: Services, source: string, options: PlayOptions): Promise<Opening> {
  const mode = modeArgument(source);
  const wishes = wishesOf(options);
  if (options.daily && mode !== FEATURED) throw new InputError("Only Delve has a daily board. Use: play delve --daily");
  if (options.daily) return daily(services);
  if (!mode) return received(services, await loadGame(source, wishes), isLink(source));
  const wantsNew = options.new || Object.values(wishes).some((wish) => wish !== undefined);
  return wantsNew ? dealt(services, mode, wishedSettings(mode, wishes), options.seed) : resumed(services, mode);
}

async function onScreen(services: Services, opening: Opening, { bot, delay }: PlayOptions): Promise<void> {
  let isWatching = bot !== undefined;
  const say = (text: string): Promise<void> => lobby.run((session) => session.say(printable(text.trim())));
  const player = bot === undefined ? undefined : startBot(bot, opening[0].level.seed, say);
  const lobby = playFullScreen(services, opening, () => isWatching);
  if (!player) return;
  await watch(player, lobby, async (action) => {
    await setTimeout(delay);
    await lobby.run((session) => session.play(action));
  }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    // Said now, and again once the screen is given back.
    process.exitCode = BAD_INPUT;
    process.on("exit", () => complain(error));
    return say(error.message);
  });
  isWatching = false;
}

async function byLine(services: Services, opening: Opening, { bot }: PlayOptions): Promise<void> {
  const lines = new LineByLine(services, opening);
  // A person's slip of the finger is no failure; a script's bad line is.
  if (bot === undefined) return lines.listen(process.stdin.isTTY ? ({ message }) => console.error(message) : complain);
  const player = startBot(bot, opening[0].level.seed, (text) => process.stderr.write(text));
  await lines.show();
  await watch(player, lines.lobby, (action) => {
    process.stdout.write(`> ${action}\n`);
    return lines.obey(action);
  });
}

async function watch(
  player: ReturnType<typeof startBot>,
  { session }: Lobby,
  play: (action: string) => Promise<void>,
): Promise<void> {
  try {
    for (let count = 0; count < MAX_ACTIONS && !session.isOver; count++) await play(await player.next(session.view));
  } finally {
    player.close();
  }
}
