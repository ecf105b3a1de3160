import type { Played } from "../../bots/play-out.ts";
import { counted } from "../../core/text.ts";

export interface Result extends Pick<Played, "ending" | "turns" | "health"> {
  /** The cause of an error, or that the bot was stuck. */
  readonly cause?: string | undefined;
  /** A lost game as a game file, if that was asked for. */
  readonly file?: string | undefined;
}

export function errorResult(cause: string): Result {
  return { ending: "error", turns: 0, health: 0, cause };
}

export function resultWords({ ending, turns, cause }: Result): string {
  const how = { won: "Won in", lost: "Lost after", unfinished: "Unfinished after", error: "" }[ending];
  return cause ?? `${how} ${counted(turns, "turn")}.`;
}
