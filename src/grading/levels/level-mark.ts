// What a student's games on one level are worth, and what is said of them.

import { type Result, resultWords } from "../../bots/result.ts";
import type { Level } from "../../core/mode.ts";
import type { Action } from "../../core/state.ts";
import { counted } from "../../core/text.ts";
import { type Mark, mean, type Remark, rounded } from "../marks/gradebook.ts";

/** A board to play, with the fewest turns that the solver takes on it. */
export interface Board {
  readonly level: Level;
  readonly par: number | null;
}

/** One level of an assignment. */
export interface Task extends Board {
  /** Its place in the pack, from 1. */
  readonly number: number;
  readonly title: string;
  readonly hasDice: boolean;
}

export interface ScoredGame extends Board {
  readonly result: Result;
  readonly actions: readonly Action[];
  /** From 0 to 1. */
  readonly score: number;
  readonly guesses: number;
}

export function scoreGame(board: Board, result: Result, actions: readonly Action[] = []): ScoredGame {
  const { par } = board;
  const ofWin =
    par === null || board.level.mode.scoring?.hasPar === false ? 1 : 0.5 + 0.5 * Math.min(1, par / result.turns);
  return { ...board, result, actions, guesses: 0, score: result.ending === "won" ? ofWin : 0 };
}

export function isFailure({ result, guesses }: ScoredGame): boolean {
  return result.ending !== "won" || guesses > 0;
}

/** An error is the most likely to be mended, so it is shown before any other failure. */
export function failureIn(games: readonly ScoredGame[]): ScoredGame | undefined {
  return games.find(({ result }) => result.ending === "error") ?? games.find(isFailure);
}

export function remarkOn({ level, result, actions, guesses }: ScoredGame): Remark {
  const guessed = guesses > 0 ? ` It took ${guesses} ${guesses === 1 ? "guess" : "guesses"}.` : "";
  return { comment: resultWords(result) + guessed, replay: actions.length > 0 ? { level, actions } : undefined };
}

/** "Won 3 of 5 games in 20 turns on average; par is 18." It holds nothing that a program wrote. */
export function recordOf(games: readonly ScoredGame[]): string {
  const { wins, turns, par } = figuresOf(games);
  const share = games.length > 1 ? ` ${wins} of ${counted(games.length, "game")}` : "";
  if (turns === null) return `Won${share || " no game"}.`;
  const mean = wins > 1 ? " on average" : "";
  return `Won${share} in ${counted(rounded(turns, 1), "turn")}${mean}${par === null ? "" : `; par is ${rounded(par, 1)}`}.`;
}

/** The turns are the mean of the wins, and par is that of the same boards, or of all if none was won. */
function figuresOf(games: readonly ScoredGame[]): { wins: number; turns: number | null; par: number | null } {
  const wins = games.filter(({ result }) => result.ending === "won");
  const pars = (wins.length > 0 ? wins : games).flatMap(({ par }) => par ?? []);
  return {
    wins: wins.length,
    turns: wins.length > 0 ? mean(wins.map(({ result }) => result.turns)) : null,
    par: pars.length > 0 ? mean(pars) : null,
  };
}

/** The student may be told all of it, unless the caller puts other feedback in. */
export function markOf({ number, title }: Task, games: readonly ScoredGame[]): Mark {
  const failure = failureIn(games);
  const figures = figuresOf(games);
  const score = mean(games.map((game) => game.score));
  const guesses = games.reduce((sum, game) => sum + game.guesses, 0);
  const error = failure?.result.ending === "error" ? resultWords(failure.result) : null;
  const remark = failure ? remarkOn(failure) : { comment: recordOf(games) };
  const comment =
    failure && figures.wins > 0 && games.length > 1 ? `${recordOf(games)} One game: ${remark.comment}` : remark.comment;
  return {
    ...remark,
    comment,
    score,
    failed: failure !== undefined,
    timedOut: games.some(({ result }) => result.fault === "timeout"),
    feedback: { ...remark, comment },
    facts: { level: number, title, games: games.length, ...figures, guesses, score, error },
  };
}
