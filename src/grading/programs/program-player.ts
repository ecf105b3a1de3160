// Our end of the protocol that docs/bots.md describes.

import type { BotDice, BotView } from "../../bots/bot.ts";
import type { Player } from "../../bots/player.ts";
import { errorResult, type FaultKind, type Result } from "../../bots/result.ts";
import { defined, InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Tile } from "../../core/tile.ts";
import { CLOSING_SECONDS, LOADING_SECONDS, type Program, ProgramError, Unavailable } from "./program.ts";

const PROTOCOL = 1;
/** The line by which a host of ours says what went wrong in the bot, and what kind of fault that is. */
const HOST_FAULT = /^!(crash|unloadable) (.*)/;

export interface ProgramBot {
  /** What a fault blames when no line of a file is known. */
  readonly name: string;
  launch(): Promise<Program>;
  /** It is a host of ours, which also answers with an empty line once it has loaded the bot, and after each `end`. */
  readonly isHosted: boolean;
  /** In seconds. */
  readonly moveTime: number;
  readonly afterAnswer?: (() => Promise<unknown>) | undefined;
}

export class ProgramPlayer implements Player {
  readonly #bot: ProgramBot;
  #program: Program | undefined;
  #hasAnswered = false;
  #secondsOfEarlierPrograms = 0;
  /** The dice of a game that has yet to be announced. */
  #dice: BotDice | undefined;
  /** The tiles as the program knows them. */
  #known: readonly Tile[] = [];

  constructor(bot: ProgramBot) {
    this.#bot = bot;
  }

  get secondsUsed(): number {
    return this.#secondsOfEarlierPrograms + (this.#program?.secondsUsed ?? 0);
  }

  async load(): Promise<Program> {
    this.#known = [];
    this.#hasAnswered = false;
    this.#program = await this.#bot.launch();
    if (this.#bot.isHosted) await this.#nextLine(this.#program);
    return this.#program;
  }

  async start(dice: BotDice): Promise<void> {
    this.#dice = dice;
    if (!this.#bot.isHosted) this.#known = [];
    if (!this.#program && this.#bot.isHosted) await this.load();
  }

  async choose(view: BotView): Promise<string> {
    const program = this.#program ?? (await this.load());
    await this.#checkQuiet(program);
    program.send(this.#messageFor(view));
    const answer = await this.#nextLine(program);
    if (this.#bot.afterAnswer) await this.#bot.afterAnswer();
    return answer;
  }

  async end(view: BotView): Promise<void> {
    // A game that was over before the bot took over has no start, and so no end.
    if (this.#dice !== undefined) return;
    const program = defined(this.#program);
    await this.#checkQuiet(program);
    program.send(this.#messageFor(view, true));
    if (this.#bot.isHosted) await this.#nextLine(program);
  }

  /** What is no fault of the bot's is thrown on. */
  async recover(error: unknown): Promise<Result> {
    await this.#program?.end();
    this.#secondsOfEarlierPrograms = this.secondsUsed;
    this.#program = undefined;
    if (error instanceof ProgramError) return errorResult(error.message, error.kind);
    if (error instanceof Unavailable || !(error instanceof InputError)) throw error;
    return errorResult(`${this.#bot.name}: ${error.message}`);
  }

  async close(): Promise<void> {
    await this.#program?.end(CLOSING_SECONDS);
  }

  async #nextLine(program: Program): Promise<string> {
    const { moveTime } = this.#bot;
    program.allow(this.#hasAnswered ? moveTime : moveTime + LOADING_SECONDS, !this.#hasAnswered);
    const line = await program.nextLine();
    this.#hasAnswered = true;
    const [, kind, cause] = HOST_FAULT.exec(line) ?? [];
    if (cause) throw new ProgramError(kind as FaultKind, cause);
    return line;
  }

  async #checkQuiet(program: Program): Promise<void> {
    if (!program.hasUnreadLines) return;
    const line = quote(await this.#nextLine(program));
    throw new InputError(`The bot wrote ${line} unasked. Write one action a turn, and log to standard error.`);
  }

  /** Reading JSON is most of a quick move, so our own host is spared the settings, and tiles that the last game had. */
  #messageFor({ events, actions, ...view }: BotView, isEnd = false): string {
    const { isHosted } = this.#bot;
    const known = this.#known;
    const dice = this.#dice;
    this.#known = view.tiles;
    this.#dice = undefined;
    Object.assign(view, { tiles: view.tiles.filter((tile, at) => tile !== known[at]) });
    if (dice) {
      const allDice = isHosted ? dice : undefined;
      return JSON.stringify({ type: "start", protocol: PROTOCOL, dice: dice.number, allDice, view, events, actions });
    }
    if (isHosted) Object.assign(view, { settings: undefined });
    return JSON.stringify(isEnd ? { type: "end", view, events } : { type: "turn", view, events, actions });
  }
}
