// Our end of the protocol that docs/bots.md describes.

import { setImmediate } from "node:timers/promises";
import type { BotView } from "../../../bots/bot.ts";
import { rollFor } from "../../../core/dice.ts";
import { defined, InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import type { Tile } from "../../../core/tile.ts";
import { describeError } from "../../programs/blame.ts";
import { Program } from "../../programs/program.ts";
import { CLOSING_SECONDS, type ProgramSource } from "../messages.ts";
import type { Player } from "./player.ts";
import type { Reporter } from "./reporter.ts";

const PROTOCOL = 1;

export class ProgramPlayer implements Player {
  readonly #source: ProgramSource;
  readonly #reporter: Reporter;
  /** Answers and the log come by two pipes, so a log that is shown beside each action must be given time to catch up. */
  readonly #waitsForLog: boolean;
  #program: Program | undefined;
  /** The dice of a game that has yet to be announced. */
  #dice: number | undefined;
  /** The tiles as the program knows them. */
  #known: readonly Tile[] = [];

  constructor(source: ProgramSource, reporter: Reporter, waitsForLog: boolean) {
    this.#source = source;
    this.#reporter = reporter;
    this.#waitsForLog = waitsForLog;
  }

  async load(): Promise<Program> {
    const { name, command, isHosted } = this.#source;
    this.#reporter.startClock("loading");
    this.#known = [];
    this.#program = new Program(name, command, { log: (text) => this.#reporter.log(text) });
    if (isHosted) await this.#program.nextLine();
    return this.#program;
  }

  async start(seed: string): Promise<void> {
    // 31 bits of a hash: they fit any language's int, and do not give the seed away.
    this.#dice = rollFor("program", seed)(2 ** 31);
    if (!this.#source.isHosted) this.#known = [];
    if (!this.#program && this.#source.isHosted) await this.load();
  }

  async choose(view: BotView): Promise<string> {
    const program = this.#program ?? (await this.load());
    await this.#checkQuiet(program);
    program.send(this.#messageFor(view));
    const answer = await program.nextLine();
    if (this.#waitsForLog) await setImmediate();
    return answer;
  }

  async end(view: BotView): Promise<void> {
    // A game that was over before the bot took over has no start, and so no end.
    if (this.#dice !== undefined) return;
    const program = defined(this.#program);
    await this.#checkQuiet(program);
    program.send(this.#messageFor(view, true));
    if (this.#source.isHosted) await program.nextLine();
  }

  async recover(error: unknown): Promise<string> {
    await this.#program?.end();
    this.#program = undefined;
    return describeError(this.#source.name, error);
  }

  async close(): Promise<void> {
    await this.#program?.end(CLOSING_SECONDS);
  }

  async #checkQuiet(program: Program): Promise<void> {
    if (!program.hasUnreadLines) return;
    const line = quote(await program.nextLine());
    throw new InputError(`The bot wrote ${line} unasked. Write one action a turn, and log to standard error.`);
  }

  /** Reading JSON is most of a quick move, so our own host is spared the settings, and tiles that the last game had. */
  #messageFor({ events, actions, ...view }: BotView, isEnd = false): string {
    const [known, dice] = [this.#known, this.#dice];
    this.#known = view.tiles;
    this.#dice = undefined;
    Object.assign(view, { tiles: view.tiles.filter((tile, at) => tile !== known[at]) });
    if (dice !== undefined) return JSON.stringify({ type: "start", protocol: PROTOCOL, dice, view, events, actions });
    if (this.#source.isHosted) Object.assign(view, { settings: undefined });
    return JSON.stringify(isEnd ? { type: "end", view, events } : { type: "turn", view, events, actions });
  }
}
