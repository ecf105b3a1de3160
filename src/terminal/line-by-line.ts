import { createInterface } from "node:readline";
import { actionExamples, readAction, wordsOf } from "../core/actions.ts";
import { sentences } from "../core/display.ts";
import { InputError } from "../core/errors.ts";
import { printable } from "../core/text.ts";
import { hintText } from "../ui/hints.ts";
import { Lobby } from "../ui/lobby.ts";
import type { Opening, Services } from "../ui/openings.ts";
import { secretsOf } from "../ui/playback.ts";
import { reviewLines } from "../ui/review.ts";
import { legendOf } from "./glyphs.ts";
import { plainView } from "./plain-view.ts";
import { flow, plainText } from "./text.ts";

/** Ends a pipe such as `yes ROLL`, which would otherwise go on for ever after the game. */
const MOST_IDLE_LINES = 100;

function print(...lines: readonly (string | undefined)[]): void {
  for (const line of lines) if (line) process.stdout.write(`${line}\n`);
}

/** The words that are no action. */
const COMMANDS: Readonly<Record<string, (lobby: Lobby) => void | Promise<void>>> = {
  hint: (lobby) => lobby.hint(),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  restart: ({ session }) => session.restart(),
  retry: (lobby) => lobby.retry(),
  new: (lobby) => lobby.dealAgain(),
  yes: ({ session }) => session.answer(true),
  no: ({ session }) => session.answer(false),
  solution: ({ review }) =>
    print(review ? (review.solution.actions?.join(" ") ?? "None is known.") : "Finish the game first."),
  rules: ({ session }) => print(...session.mode.display.rules(session.view.settings)),
  help: (lobby) => print(helpOf(lobby)),
};

function helpOf({ session }: Lobby): string {
  return [
    ...flow(legendOf(session.view), 80).map(plainText),
    `Type actions, not keys (W is west): ${actionExamples(session.mode, session.view.settings).join(", ")}.`,
    `Or: ${Object.keys(COMMANDS).join(", ")}, quit.`,
  ].join("\n");
}

/** Plain text in and out, for screen readers, pipes and dumb terminals. */
export class LineByLine {
  readonly lobby: Lobby;
  #warned: string | undefined;

  constructor(services: Services, opening: Opening) {
    this.lobby = new Lobby({ ...services, redraw: () => undefined }, opening);
  }

  /** Reads standard input to its end. A bad line is reported, and none of it is played. */
  async listen(complain: (error: InputError) => void): Promise<void> {
    const { isTTY } = process.stdin;
    const prompt = (): unknown => isTTY && process.stdout.write("N E S W (W is west), or help> ");
    print(this.lobby.session.mode.title, helpOf(this.lobby));
    await this.show();
    prompt();
    let idle = 0;
    for await (const line of createInterface({ input: process.stdin })) {
      if (/^\s*(quit|exit|q)\s*$/i.test(line)) break;
      const { isOver, revision } = this.lobby.session;
      try {
        await this.obey(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // An answer that is no guess is asked again, and is no fault.
        if (this.lobby.session.asksUpTo) print(this.lobby.session.notice);
        else complain(error);
      }
      idle = isOver && revision === this.lobby.session.revision ? idle + 1 : 0;
      if (idle >= MOST_IDLE_LINES) break;
      prompt();
    }
    process.stdin.destroy();
  }

  async obey(line: string): Promise<void> {
    const { lobby } = this;
    const inputs = wordsOf(line).map((word) => {
      const command = Object.hasOwn(COMMANDS, word.toLowerCase()) ? COMMANDS[word.toLowerCase()] : undefined;
      const action = command ? "" : readAction(lobby.session.mode, word, lobby.session.view.settings);
      return command ?? (({ session }: Lobby) => session.play(action));
    });
    const wasOver = lobby.session.isOver && lobby.session.view;
    for (const input of inputs) {
      const { session } = lobby;
      const { revision } = session;
      session.notes = [];
      await lobby.run(() => input(lobby));
      // The log is kept short for a screen; here every blow of the longest fight is printed.
      const told = session.revision === revision ? [] : sentences(session.mode.display, session.events, session.grid);
      print(...told, ...session.notes);
    }
    if (inputs.length > 0 && wasOver !== lobby.session.view) await this.show();
  }

  async show(): Promise<void> {
    await this.lobby.run(() => undefined);
    const { session, review, host } = this.lobby;
    const { view, shownHint, question, game } = session;
    const secrets = session.isOver ? secretsOf(game.state) : undefined;
    print(plainView(view, { shownHint, marks: game.marks, secrets }), session.notice);
    print(question ? `${question.text} (yes or no)` : shownHint ? hintText(session.mode, shownHint) : undefined);
    print(...(review ? reviewLines(game, review) : []));
    const { warning } = host.progress;
    if (warning && warning !== this.#warned) process.stderr.write(`${printable(warning)}\n`);
    this.#warned = warning;
  }
}
