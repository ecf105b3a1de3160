import type { Duplex, Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { FaultKind } from "../../bots/result.ts";
import { defined } from "../../core/errors.ts";
import { type Program, ProgramError } from "../../grading/programs/program.ts";
import { describeCrash, neverStarted } from "./blame.ts";
import { CHANNEL } from "./channel.ts";
import { CHECKS_A_SECOND, Clock } from "./clock.ts";
import { threadsOf } from "./core-waits.ts";
import { type Command, type ProcessGroup, startGroup } from "./process-group.ts";

/** The most that a program may write between two answers, in characters. */
export const MOST_OUTPUT = 2 ** 20;
export const TOO_MUCH_OUTPUT = "The program wrote more than 1 MB without an answer. Does it print in a loop?";
/** Enough of the log's end to hold a stack trace. */
const KEPT_LOG = 2 ** 17;
/** How long the pipes of an ended program are read, in case something that we could not end holds them open. */
const DRAIN_MS = 200;

interface ProgramOptions {
  /** Lines go both ways by `channel.ts`, so that standard output is part of the log and standard input is empty. */
  readonly usesChannel?: boolean;
  log?(text: string): void;
}

/** A program that runs as a process of this machine. */
export class Process implements Program {
  /** Settles when it and its children are gone. */
  readonly ended: Promise<void>;
  readonly #name: string;
  readonly #group: ProcessGroup;
  readonly #input: Writable;
  readonly #unread: string[] = [];
  #unreadSize = 0;
  #partLine = "";
  #logEnd = "";
  #logSize = 0;
  #fault: ProgramError | undefined;
  readonly #clock = new Clock();
  #wake: (() => void) | undefined;

  /** `name` is what a fault blames when no line of a file is known. */
  constructor(name: string, command: Command, { usesChannel = false, log }: ProgramOptions = {}) {
    this.#name = name;
    this.#group = startGroup(command);
    const { stdin, stdout, stderr, stdio } = this.#group.leader;
    const channel = stdio[CHANNEL] as Duplex;
    this.#input = usesChannel ? channel : defined(stdin);
    (usesChannel ? stdin : channel)?.end();
    for (const stream of [stdin, stdout, stderr, channel]) stream?.on("error", () => {});

    const answers = usesChannel ? channel : stdout;
    for (const stream of [stdout, stderr, channel] as Readable[]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        if (stream === answers) this.#readAnswers(text);
        else this.#readLog(text, log);
      });
    }
    this.ended = this.#watch();
  }

  get secondsUsed(): number {
    return this.#clock.used;
  }

  get hasUnreadLines(): boolean {
    return this.#unread.length > 0;
  }

  send(line: string): void {
    this.#input.write(`${line}\n`);
  }

  allow(seconds: number, isStart = false): void {
    this.#clock.allow(seconds, isStart);
  }

  async nextLine(): Promise<string> {
    while (this.#unread.length === 0) {
      if (this.#fault) throw await this.ended.then(() => this.#fault);
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
      this.#wake = undefined;
    }
    const line = defined(this.#unread.shift());
    this.#unreadSize -= line.length + 1;
    return line;
  }

  async end(seconds = 0): Promise<void> {
    if (seconds > 0 && !this.#fault) {
      await this.#group.noteChildren();
      this.#input.end();
      await Promise.race([this.ended, setTimeout(seconds * 1000, undefined, { ref: false })]);
    }
    this.#fail("The program was ended.");
    await this.ended;
  }

  #readAnswers(text: string): void {
    if (this.#fault) return;
    const lines = (this.#partLine + text).split("\n");
    this.#partLine = defined(lines.pop());
    for (const line of lines) this.#unread.push(line);
    this.#unreadSize += text.length;
    if (this.#unreadSize > MOST_OUTPUT) this.#fail(TOO_MUCH_OUTPUT);
    if (lines.length === 0) return;
    this.#logSize = 0;
    this.#wake?.();
  }

  #readLog(text: string, log: ProgramOptions["log"]): void {
    this.#logSize += text.length;
    this.#logEnd += text;
    if (this.#logEnd.length > 2 * KEPT_LOG) this.#logEnd = this.#logEnd.slice(-KEPT_LOG);
    if (this.#logSize > MOST_OUTPUT) this.#fail(TOO_MUCH_OUTPUT);
    else log?.(text);
  }

  #checkTime(): void {
    const { pid } = this.#group.leader;
    if (!this.#wake || this.#fault || pid === undefined) return;
    const cause = this.#clock.check(threadsOf(pid));
    if (cause) this.#fail(cause, "timeout");
  }

  #fail(cause: string, kind: FaultKind = "crash"): void {
    this.#fault ??= new ProgramError(kind, `${this.#name}: ${cause}`);
    void this.#group.kill();
  }

  /** Settles when the program and its children are gone, and all that they wrote has been read. */
  async #watch(): Promise<void> {
    const { leader, kill } = this.#group;
    const timer = setInterval(() => this.#checkTime(), 1000 / CHECKS_A_SECOND);
    const closed = new Promise((resolve) => leader.on("close", resolve));
    const exit = await new Promise<number | string>((resolve) => {
      leader.on("exit", (status, signal) => resolve(signal ?? defined(status)));
      leader.on("error", ({ message }) => resolve(message));
    });
    clearInterval(timer);
    await kill();
    await Promise.race([closed, setTimeout(DRAIN_MS, undefined, { ref: false })]);
    for (const stream of leader.stdio) stream?.destroy();
    const kind = neverStarted(exit, this.#logEnd) ? "unloadable" : "crash";
    this.#fault ??= new ProgramError(kind, describeCrash(this.#name, exit, this.#logEnd));
    this.#wake?.();
  }
}
