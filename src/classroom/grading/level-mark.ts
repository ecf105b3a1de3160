// What a level asks of a student, and what their games on it are worth.

import type { Level } from "../../core/mode.ts";
import type { Action } from "../../core/state.ts";
import { solve } from "../../modes/experts.ts";
import { type Result, resultWords } from "../bots/result.ts";
import { isTimeout } from "../programs/clock.ts";

/** One level of an assignment. */
export interface Task {
  readonly level: Level;
  /** Its place in the pack, from 1. */
  readonly number: number;
  /** What names it on a command line. */
  readonly words: readonly string[];
}

export interface Assignment {
  readonly title: string;
  readonly tasks: readonly Task[];
}

export interface SolvedTask extends Task {
  readonly title: string;
  readonly par: number | null;
  readonly hasDice: boolean;
}

/** One game, with what it takes to show it again. */
export interface GradedGame {
  readonly result: Result;
  readonly seed: string;
  readonly actions: readonly Action[];
  /** For a bot: the command that plays it again. */
  readonly command?: string;
}

export function solveTask(task: Task): SolvedTask {
  const { level, number } = task;
  const title = level.texts?.title ?? `Level ${number}`;
  const { par, rollChance } = solve(level.mode.start(level));
  return { ...task, title, par, hasDice: rollChance !== undefined };
}

/** Turns count just where they count for a player's stars. */
function scoreOfWin({ level, par }: SolvedTask, turns: number): number {
  if (par === null || level.mode.scoring?.hasPar === false) return 1;
  return 0.5 + 0.5 * Math.min(1, par / turns);
}

export const SCORING =
  "A win scores ½ + ½·min(1, par ÷ turns), or 1 in Delve and where there is no par. Any other game scores 0.";

/** One student's games on one level. */
export class LevelMark {
  readonly task: SolvedTask;
  games = 0;
  wins = 0;
  /** The first error, or failing that the first game that was not won. */
  failure: GradedGame | undefined;
  timedOut = false;
  #turnsOfWins = 0;
  #points = 0;

  constructor(task: SolvedTask) {
    this.task = task;
  }

  get score(): number {
    return this.#points / this.games;
  }

  /** The mean of the wins. */
  get turns(): number | null {
    return this.wins > 0 ? this.#turnsOfWins / this.wins : null;
  }

  get error(): string | null {
    return this.failure?.result.ending === "error" ? resultWords(this.failure.result) : null;
  }

  add(game: GradedGame): void {
    const { ending, turns, cause } = game.result;
    this.timedOut ||= isTimeout(cause);
    this.games++;
    if (ending === "won") {
      this.wins++;
      this.#turnsOfWins += turns;
      this.#points += scoreOfWin(this.task, turns);
    } else if (!this.failure || (ending === "error" && this.error === null)) {
      this.failure = game;
    }
  }
}
