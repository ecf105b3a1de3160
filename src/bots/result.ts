import { counted } from "../core/text.ts";
import type { Played } from "./play-out.ts";

/** How a program went wrong. One that is `unloadable` cannot run at all, so it is no use to start it again. */
export type FaultKind = "crash" | "timeout" | "unloadable";

export interface Result extends Pick<Played, "ending" | "turns" | "health"> {
  /** The cause of an error, or that the bot was stuck. */
  readonly cause?: string | undefined;
  /** The kind of an error. */
  readonly fault?: FaultKind | undefined;
  /** A lost game as a game file, if that was asked for. */
  readonly file?: string | undefined;
}

export function errorResult(cause: string, fault: FaultKind = "crash"): Result {
  return { ending: "error", turns: 0, health: 0, cause, fault };
}

export function resultWords({ ending, turns, cause }: Result): string {
  const how = { won: "Won in", lost: "Lost after", unfinished: "Unfinished after", error: "" }[ending];
  return cause ?? `${how} ${counted(turns, "turn")}.`;
}
