import type { Game } from "../../core/game.ts";
import { seal, unseal, type Vault } from "./vault.ts";

export interface Result {
  readonly mode: string;
  readonly daily: string | null;
  readonly won: boolean;
  readonly turns: number;
  readonly hints: number;
  readonly undos: number;
}

export function parseResult(text: string): Result {
  const { mode, daily, won, turns, hints, undos } = unseal(text);
  if (typeof mode !== "string" || typeof won !== "boolean") throw new Error("It holds no result.");
  const date = typeof daily === "string" ? daily : null;
  return { mode, daily: date, won, turns: Number(turns), hints: Number(hints), undos: Number(undos) };
}

export function resultKey(gameKey: string): string {
  return gameKey.replace("game", "result");
}

/** One result a game: a loss can still become a win by undoing, but the first win stands. Says whether it is kept. */
export function recordResult(vault: Vault, gameKey: string, game: Game, time: number): boolean {
  const key = resultKey(gameKey);
  const before = vault.load(key, parseResult);
  if (before && (before.won || game.state.status === "lost")) return true;
  const { daily, hints, undos, state } = game;
  const result: Result = {
    mode: game.level.mode.name,
    daily,
    won: state.status === "won",
    turns: state.turns,
    hints,
    undos,
  };
  return vault.write(key, seal({ ...result, time }));
}

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Wins with no hint and no undo. */
  readonly unaided: number;
}

export function totals(all: readonly Result[], mode: string): Totals {
  const results = all.filter((result) => result.mode === mode);
  const wins = results.filter(({ won }) => won);
  return {
    played: results.length,
    won: wins.length,
    unaided: wins.filter(({ hints, undos }) => hints + undos === 0).length,
  };
}

export interface Streak {
  /** Dailies won on days in a row, up to today or yesterday. */
  readonly current: number;
  readonly best: number;
  readonly wonToday: boolean;
}

export function streak(results: readonly Result[], today: string): Streak {
  // A bare date parses as midnight UTC, where every day is the same length.
  const dayOf = (date: string): number => Date.parse(date) / 86_400_000;
  const days = new Set(results.flatMap(({ daily, won }) => (daily && won ? dayOf(daily) : [])));
  const runTo = (last: number): number => {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  };
  const ends = [...days].filter((day) => !days.has(day + 1));
  const now = dayOf(today);
  return { current: runTo(now) || runTo(now - 1), best: Math.max(0, ...ends.map(runTo)), wonToday: days.has(now) };
}
