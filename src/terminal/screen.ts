import { constants } from "node:os";
import { colouredText, type Line, plainText } from "./text.ts";

const { stdin, stdout } = process;
/** The other screen, with no cursor and no wrapping; and back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Owns the terminal from when it is made, and gives it back however the program stops or ends. */
export class Screen {
  readonly #render: (columns: number, rows: number) => readonly Line[];
  #entered = false;

  constructor(render: (columns: number, rows: number) => readonly Line[]) {
    this.#render = render;
    // "exit" also runs before an uncaught error is printed, so the error lands on the normal screen.
    process.on("exit", () => this.leave());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    process.once("SIGTSTP", () => this.suspend());
    stdout.on("resize", () => this.draw());
    this.#enter();
  }

  draw(): void {
    if (!this.#entered) return;
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    const text = process.env.NO_COLOR ? plainText : colouredText;
    const lines = this.#render(columns, rows);
    const frame = Array.from({ length: rows }, (_, row) => `\x1b[${row + 1}H\x1b[K${text(lines[row] ?? [])}`);
    stdout.write(frame.join(""));
  }

  /** Raw mode turns Ctrl+Z into a plain key, so we stop the job ourselves, as the terminal would have. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.leave();
    process.removeAllListeners("SIGTSTP");
    process.kill(0, "SIGTSTP");
    // Execution goes on here once the shell resumes the job.
    process.once("SIGTSTP", () => this.suspend());
    this.#enter();
  }

  leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  }

  #enter(): void {
    this.#entered = true;
    stdin.setRawMode(true);
    stdout.write(ENTER);
    this.draw();
  }
}
