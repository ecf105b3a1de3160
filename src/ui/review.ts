import { actionWords } from "../core/actions.ts";
import type { Game } from "../core/game.ts";
import { counted } from "../core/text.ts";
import type { Review } from "./advisor.ts";

/** "no hints, 2 undos" */
export function helpUsed({ hints, undos }: Pick<Game, "hints" | "undos">): string {
  return `${hints ? counted(hints, "hint") : "no hints"}, ${undos ? counted(undos, "undo") : "no undos"}`;
}

function slipSentence(game: Game, { slip }: Review): string | undefined {
  if (!slip) return undefined;
  const action = `action ${slip.index + 1}, when you chose to ${actionWords(game.level.mode, game.actions[slip.index] ?? "")}`;
  return slip.proved ? `The win slipped away at ${action}.` : `The solver's win ran out at ${action}.`;
}

function parSentence({ state }: Game, { solution: { par } }: Review): string | undefined {
  if (state.status !== "won" || par === null) return undefined;
  const over = state.turns - par;
  return over === 0 ? "Exactly par!" : `${counted(Math.abs(over), "turn")} ${over > 0 ? "over par." : "under par!"}`;
}

/** How a finished game went, and how it might have. */
export function judgement(game: Game, review: Review): string[] {
  const headline = slipSentence(game, review) ?? parSentence(game, review);
  // A player who has beaten the solver has nothing to learn from its line.
  const hasBeaten = game.state.status === "won" && game.state.turns < (review.solution.par ?? 0);
  return [...(headline ? [headline] : []), ...(hasBeaten ? [] : game.level.mode.display.verdict(review.solution))];
}

/** A finished game in a few lines. */
export function reviewLines(game: Game, review: Review): string[] {
  const { par } = review.solution;
  return [
    `${counted(game.state.turns, "turn")}${par === null ? "" : ` against par ${par}`}; ${helpUsed(game)}.`,
    ...judgement(game, review),
  ];
}
