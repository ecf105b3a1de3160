import { MAX_ACTIONS } from "../../bots/play-out.ts";
import type { BotSource } from "./messages.ts";
import { type Limits, MOVE_SECONDS } from "./play-all.ts";

/** The command that shows one game again. `board` is the words that name its level. */
export function replayCommand(board: readonly string[], seed: string, bot: BotSource, limits: Limits): string {
  const { maxActions, moveTime } = limits;
  const isCommand = bot.kind === "program" && typeof bot.command.words === "string";
  const words = [
    ...board,
    ...["--seed", seed, isCommand ? "--bot-command" : "--bot", bot.name],
    ...(maxActions === MAX_ACTIONS ? [] : ["--max-actions", String(maxActions)]),
    ...(moveTime === MOVE_SECONDS ? [] : ["--move-time", String(moveTime)]),
  ];
  return `goldmaze play ${words.map(forShell).join(" ")}`;
}

/** A student chooses the name of their file, and a teacher pastes it into a shell. */
function forShell(word: string): string {
  if (/^[\w./:=-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
