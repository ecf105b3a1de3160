import type { BotView } from "../../../bots/bot.ts";

/** A bot of any language, ready for one game after another. Each method may give a promise. */
export interface Player {
  start(seed: string): unknown;
  choose(view: BotView): unknown;
  end(view: BotView): unknown;
  /** Says what went wrong in a game, and gets ready for the next. */
  recover(error: unknown): string | Promise<string>;
  close?(): Promise<void>;
}
