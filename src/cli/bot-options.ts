// The flags of every command that runs a bot.

import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BUILT_IN_BOTS } from "../bots/bot.ts";
import { MAX_ACTIONS } from "../bots/play-out.ts";
import { botNamed, botOfCommand } from "../classroom/bots/find-bot.ts";
import type { BotSource } from "../classroom/bots/messages.ts";
import { type Limits, MOVE_SECONDS } from "../classroom/bots/play-all.ts";
import { LIMITS } from "../core/limits.ts";
import { decimal, wholeNumber } from "./options.ts";

export interface BotOptions extends Limits {
  readonly bot?: string;
  readonly botCommand?: string;
}

export interface WatchOptions extends BotOptions {
  readonly delay: number;
  /** Counted from 1. */
  readonly level?: number;
}

export function withBotToWatch(command: Command): Command {
  return withBot(command)
    .option("--delay <ms>", "the pause between a bot's actions", wholeNumber(0, 10_000), 150)
    .option("--level <n>", "the level of a pack that a bot plays (default: 1)", wholeNumber(1, LIMITS.levels));
}

export function withBot(command: Command): Command {
  const ownCommand = new Option("--bot-command <command>", "any command that speaks the bot protocol");
  command
    .option("--bot <name|file>", `${BUILT_IN_BOTS.join(", ")}, or a program in any language`, oneBot)
    .addOption(ownCommand.argParser(oneBot).conflicts("bot"));
  return withLimits(command);
}

export function withLimits(command: Command): Command {
  return command
    .option("--max-actions <n>", "a longer game is unfinished", wholeNumber(1, LIMITS.actions), MAX_ACTIONS)
    .option("--move-time <seconds>", "a slower move is an error", decimal(0.1, 3600), MOVE_SECONDS);
}

export function withThreads(command: Command): Command {
  const about = "how many bots at once, up to one a core";
  return command.option("--threads <n>", about, wholeNumber(1, 256), availableParallelism());
}

export function botOf({ bot, botCommand }: BotOptions): BotSource | undefined {
  if (botCommand !== undefined) return botOfCommand(botCommand);
  return bot === undefined ? undefined : botNamed(bot);
}

function oneBot(bot: string, before: string | undefined): string {
  if (before === undefined) return bot;
  throw new InvalidArgumentError("Name one bot. To compare several, use goldmaze grade.");
}
