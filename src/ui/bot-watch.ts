import type { BotEnd, BotStep } from "../bots/recording.ts";
import { actionWords } from "../core/actions.ts";
import type { Game } from "../core/game.ts";
import type { Level } from "../core/mode.ts";
import type { State } from "../core/state.ts";
import { step } from "../core/step.ts";
import { Playback } from "./playback.ts";

/** A bot's game on show. Steps may still be arriving while the earlier ones are looked at. */
export class BotWatch {
  readonly bot: string;
  /** Those that did something. Any other is told in the log of the next. */
  readonly steps: BotStep[];
  end: BotEnd | undefined;
  isPaused = false;
  playback: Playback;
  readonly #level: Level;
  #latest: State;
  #untold = "";

  /** The bot takes over from the game's position. */
  constructor(bot: string, { level, actions, state }: Game) {
    this.bot = bot;
    this.steps = actions.map((action) => ({ action, log: "" }));
    this.playback = new Playback("player", level, [], {});
    this.#level = level;
    this.#latest = state;
    this.seek(actions.length);
  }

  /** How many steps are shown as played. */
  get index(): number {
    return this.playback.index;
  }

  /** How the game ended, once its last position is shown. */
  get shownEnd(): BotEnd | undefined {
    return this.index === this.steps.length ? this.end : undefined;
  }

  get caption(): string {
    return this.index === 0 ? "The start." : this.playback.caption;
  }

  receive(news: BotStep | BotEnd): void {
    const log = this.#untold + news.log;
    this.#untold = "";
    if (!("action" in news)) {
      this.end = { ...news, log };
      return;
    }
    const { state, events } = step(this.#latest, news.action);
    this.#latest = state;
    if (events.length > 0) this.steps.push({ ...news, log });
    else this.#untold = `${log}[It chose to ${actionWords(this.#level.mode, news.action)}, which did nothing.]\n`;
  }

  /** What a timer calls. Says whether it moved on. */
  tick(): boolean {
    const movesOn = !this.isPaused && this.index < this.steps.length;
    if (movesOn) this.seek(this.index + 1);
    return movesOn;
  }

  /** At the end, it plays the game again. */
  togglePause(): void {
    this.isPaused = !this.isPaused && !this.shownEnd;
    if (this.shownEnd) this.seek(0);
  }

  pauseAt(index: number): void {
    this.isPaused = true;
    this.seek(index);
  }

  seek(index: number): void {
    const known = this.playback.actions.length;
    if (index > known && this.steps.length > known) {
      this.playback = new Playback(
        "player",
        this.#level,
        this.steps.map(({ action }) => action),
        {},
      );
    }
    this.playback.seek(index);
  }
}

/** The keys of both front ends, as a browser names them. */
export const WATCH_KEYS: Readonly<Record<string, (watch: BotWatch) => void>> = {
  space: (watch) => watch.togglePause(),
  arrowleft: (watch) => watch.pauseAt(watch.index - 1),
  arrowright: (watch) => watch.pauseAt(watch.index + 1),
  home: (watch) => watch.pauseAt(0),
  end: (watch) => watch.pauseAt(watch.steps.length),
};
