import type { Hint } from "../core/expert.ts";
import type { Game } from "../core/game.ts";
import { scoringOf } from "../core/stars.ts";

export type Call = "right" | "wrong" | "hinted";

/** A hint counts from its first stage, and so does each call that it leads to, whenever that is made. */
export function countHint(game: Game, { line }: Hint): void {
  game.hints++;
  for (const action of line) if (scoringOf(game).calls?.includes(action)) game.hinted.add(action);
}

/** How each call of the game's line went, in order. */
export function callsOf(game: Game): Call[] {
  const { calls } = scoringOf(game);
  if (!calls) return [];
  return game.line
    .filter(({ action }) => calls.includes(action))
    .map(({ action, events }) => {
      if (events.some(calls.isWrong)) return "wrong";
      return game.hinted.has(action) ? "hinted" : "right";
    });
}

/** "Calls: 23 right, 1 wrong, 2 hinted" */
export function callWords(calls: readonly Call[]): string {
  const tallies = (["right", "wrong", "hinted"] as const).flatMap((outcome) => {
    const { length } = calls.filter((call) => call === outcome);
    return length > 0 ? `${length} ${outcome}` : [];
  });
  return `Calls: ${tallies.join(", ")}`;
}
