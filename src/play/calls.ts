// How a player's calls went.

import { actionWords } from "../core/actions.ts";
import { defined, InputError } from "../core/errors.ts";
import type { Game, Move } from "../core/game.ts";
import type { Doubt } from "../core/referee.ts";
import { type View, viewOf } from "../core/view.ts";
import { isGuess, refereeOf } from "../modes/referees.ts";
import { scoringOf } from "../modes/stars.ts";
import type { Session } from "./session.ts";

const CALLS = ["right", "lucky", "wrong", "hinted"] as const;
export type Call = (typeof CALLS)[number];

/** Gives undefined for a move that is no call. */
function callOf(game: Game, move: Move): Call | undefined {
  const { calls } = scoringOf(game);
  if (!calls?.includes(move.action)) return undefined;
  if (move.events.some(calls.isWrong)) return "wrong";
  if (isGuess(game, move)) return "lucky";
  return game.hinted.has(move.action) ? "hinted" : "right";
}

/** Says how each call of the game's line went, in order. */
export function callsOf(game: Game): Call[] {
  return game.line.flatMap((move) => callOf(game, move) ?? []);
}

export const isLucky = (game: Game, move: Move): boolean => callOf(game, move) === "lucky";
export const luckyCallsOf = (game: Game): Move[] => game.line.filter((move) => isLucky(game, move));

/** Says whether the latest input was a call that was right, but a guess. */
export function wasLucky({ game, events }: Pick<Session, "game" | "events">): boolean {
  return events.length > 0 && game.lastMoves(1).some((move) => isLucky(game, move));
}

/** Gives words such as "Calls: 23 right, 1 lucky, 2 hinted" */
export function callWords(calls: readonly Call[]): string {
  const tallies = CALLS.flatMap((outcome) => {
    const { length } = calls.filter((call) => call === outcome);
    return length > 0 ? `${length} ${outcome}` : [];
  });
  return `Calls: ${tallies.join(", ")}`;
}

/** Gives what the player saw before a lucky call, and another board that fitted it just as well. */
export function doubtOf(game: Game, move: Move): Doubt & { readonly view: View; readonly text: string } {
  const view = viewOf(game.stateBefore(move));
  const doubt = defined(refereeOf(game.level.mode)?.doubt(view, move.action));
  const words = actionWords(game.level.mode, move.action);
  return {
    ...doubt,
    view,
    text: `You chose to ${words}. This board fits all that you could see, and has ${doubt.holds} there.`,
  };
}

export function lastDoubtOf(game: Game): ReturnType<typeof doubtOf> {
  const move = luckyCallsOf(game).at(-1);
  if (!move) throw new InputError("No call so far was a lucky guess.");
  return doubtOf(game, move);
}
