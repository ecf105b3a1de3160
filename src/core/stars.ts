import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import type { Action } from "./state.ts";
import { counted } from "./text.ts";

/** The solver's turns from the start: null if it found no win, and undefined until it has answered. */
export type Par = number | null | undefined;

interface Star {
  /** What it is for. */
  readonly goal: string;
  readonly isEarned: boolean;
  /** What stood in its way, if more than that the game is not won. */
  readonly miss: string;
}

/** What a star asks for beyond a win, and each way in which a game falls short of it. */
export interface Goal {
  readonly goal: string;
  readonly misses: readonly string[];
}

/** What a mode's players are judged by. */
export interface Scoring {
  /** The second star and the third. The first is for the win. */
  goals(game: Game, par: Par): readonly [Goal, Goal];
  readonly hasPar: boolean;
  /** Where some actions are calls, which are right or wrong. */
  readonly calls?: { includes(action: Action): boolean; isWrong(event: GameEvent): boolean };
}

export const MOST_STARS = 3;

/** "2 hints", or nothing if there are none. */
export function ifAny(count: number, noun: string): string[] {
  return count > 0 ? [counted(count, noun)] : [];
}

/** Hints and undos are counted over the whole game, so taking back a line does not take back its help. */
export function helpTaken({ hints, undos }: Game): string[] {
  return [...ifAny(hints, "hint"), ...ifAny(undos, "undo")];
}

function overPar({ state }: Game, par: Par): string[] {
  if (state.status !== "won" || par === null) return [];
  if (par === undefined) return ["par is not known yet"];
  return ifAny(state.turns - par, "turn").map((turns) => `${turns} over`);
}

const AGAINST_PAR: Scoring = {
  goals: (game, par) => [
    { goal: "No hint or undo", misses: helpTaken(game) },
    { goal: "Par or better", misses: overPar(game, par) },
  ],
  hasPar: true,
};

export function scoringOf({ level }: Game): Scoring {
  return level.mode.scoring ?? AGAINST_PAR;
}

/** A game's three stars as it stands. Each needs the win, and none needs another. */
export function starsOf(game: Game, par?: Par): Star[] {
  const isWon = game.state.status === "won";
  return [{ goal: "Win", misses: [] }, ...scoringOf(game).goals(game, par)].map(({ goal, misses }) => ({
    goal,
    isEarned: isWon && misses.length === 0,
    miss: misses.join(", "),
  }));
}

export function countStars(game: Game, par?: Par): number {
  return starsOf(game, par).filter(({ isEarned }) => isEarned).length;
}

/** "★★☆" */
export function starRow(count: number): string {
  return "★".repeat(count).padEnd(MOST_STARS, "☆");
}
