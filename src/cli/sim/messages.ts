// What the main thread and a bot's thread say to each other.

import type { Played } from "../../bots/play-out.ts";
import type { Settings } from "../../core/settings.ts";
import type { Action } from "../../core/state.ts";

/** The games of one run. */
export interface Series {
  readonly mode: string;
  readonly settings: Settings;
  /** The one board of a file, or null to deal one for each game. */
  readonly rows: readonly string[] | null;
  readonly seed: string;
  readonly games: number;
  readonly maxActions: number;
  readonly saveLost: boolean;
}

/** A thread either helps to play a series, or answers the views of one game as they are sent to it. */
export type Job =
  | { readonly type: "series"; readonly series: Series; readonly taken: Int32Array }
  | { readonly type: "answer"; readonly seed: string };

export interface WorkerData {
  /** A built-in bot's name, or a file. */
  readonly bot: string;
  readonly job: Job;
  readonly pulse: Int32Array;
}

export interface Result extends Pick<Played, "ending" | "turns" | "health"> {
  /** Counted from 1. */
  readonly game: number;
  readonly fault: string | null;
  /** A lost game as a game file, if that was asked for. */
  readonly file: string | null;
}

export type WorkerMessage =
  | { readonly type: "log"; readonly text: string }
  | { readonly type: "played"; readonly result: Result }
  | { readonly type: "action"; readonly action: Action }
  /** The job cannot go on, and this is why. */
  | { readonly type: "refusal"; readonly cause: string }
  | { readonly type: "done" };
