import { printable } from "../core/text.ts";

const WIDTH = 30;
const REDRAW_MS = 100;

/** A bar on standard error, drawn only where that is a terminal. Other text for standard error goes through it. */
export class ProgressBar {
  done = 0;
  /** What is being worked on. */
  label = "";
  readonly #total: number;
  readonly #timer: NodeJS.Timeout | undefined;
  #isShown = false;

  constructor(total: number) {
    this.#total = total;
    if (process.stderr.isTTY && process.env.TERM !== "dumb") this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  write(text: string): void {
    process.stderr.write(this.#isShown ? `\r\x1b[K${text}` : text);
    this.#isShown = false;
  }

  close(): void {
    clearInterval(this.#timer);
    this.write("");
  }

  #draw(): void {
    // The keyboard is raw while a question waits for its answer, and the bar would wipe that out.
    if (process.stdin.isRaw) return;
    const bar = "█".repeat(Math.floor((WIDTH * this.done) / this.#total)).padEnd(WIDTH, "░");
    // A line that wrapped could not be drawn over, so wrapping is off while it is written.
    this.write(`\x1b[?7l${bar} ${this.done} of ${this.#total} ${printable(this.label)}\x1b[?7h`);
    this.#isShown = true;
  }
}
