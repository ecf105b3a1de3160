// A bot's game as it is shown to a person. It is data, so whatever shows it runs none of the bot's code.

import type { Action } from "../core/state.ts";
import type { Played } from "./play-out.ts";

/** What the page is sent first. Steps and the end follow. */
export interface BotStart {
  readonly bot: string;
  /** A game file: the position at which the bot takes over. */
  readonly file: string;
  /** Milliseconds between steps. */
  readonly delay: number;
}

/** An action, and what the bot logged while choosing it. */
export interface BotStep {
  readonly action: Action;
  readonly log: string;
}

/** How the game ended, and what the bot logged after its last action. */
export interface BotEnd {
  readonly ending: Played["ending"];
  readonly verdict: string;
  readonly log: string;
}
