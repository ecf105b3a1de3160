import { EventEmitter, once } from "node:events";
import type { ReadStream } from "node:tty";
import { actionExamples, findAction, readAction, wordsOf } from "../core/actions.ts";
import { sentences } from "../core/display.ts";
import { InputError } from "../core/errors.ts";
import type { Action } from "../core/state.ts";
import { printable, quote } from "../core/text.ts";
import { hintText } from "../ui/hints.ts";
import { levelHeading, levelText } from "../ui/level-texts.ts";
import { Lobby } from "../ui/lobby.ts";
import type { Opening, Services } from "../ui/openings.ts";
import { secretsOf } from "../ui/playback.ts";
import { reviewLines } from "../ui/review.ts";
import type { Session } from "../ui/session.ts";
import { legendOf } from "./glyphs.ts";
import { LineLimit, linesOf } from "./input.ts";
import { PACK_HELP, packCommand } from "./pack-commands.ts";
import { mapHeading, mapLines } from "./pack-map.ts";
import { plainView } from "./plain-view.ts";
import { sharedResult } from "./share.ts";
import { flow, plainText } from "./text.ts";

function print(...lines: readonly (string | undefined)[]): void {
  for (const line of lines) if (line) process.stdout.write(`${line}\n`);
}

function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

type Commands = Readonly<Record<string, (lobby: Lobby) => void | Promise<void>>>;

/** The words that are no action. */
const COMMANDS: Commands = {
  hint: (lobby) => lobby.hint(),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  restart: ({ session }) => session.restart(),
  retry: (lobby) => lobby.retry(),
  new: (lobby) => lobby.dealAgain(),
  yes: ({ session }) => session.answer(true),
  no: ({ session }) => session.answer(false),
  solution: (lobby) => print(solutionOf(lobby)),
  share: (lobby) => print(lobby.session.isOver ? sharedResult(lobby) : "Finish the game first."),
  rules: ({ session }) => print(...session.mode.display.rules(session.view.settings)),
  help: (lobby) => print(helpOf(lobby)),
};

/** With those of the mode's own that are not simply one of its actions. */
function commandsOf({ mode, view }: Session): Commands {
  const own = (mode.controls.commands?.(view.settings) ?? [])
    .filter(({ label }) => findAction(mode, label, view.settings) === undefined)
    .map(({ label, plan }) => [label.toLowerCase(), ({ session }: Lobby): void => session.follow(plan(session.view))]);
  return { ...Object.fromEntries(own), ...COMMANDS };
}

/** Each word of a line as a command or an action. "go c4" is one word, and does what a tap there does. */
function inputsOf(session: Session, line: string): (Commands[string] | Action)[] {
  const { mode, view, grid } = session;
  const commands = new Map(Object.entries(commandsOf(session)));
  return wordsOf(line.replace(/\bgo\s+/gi, "go:")).map((word) => {
    if (!/^go:/i.test(word)) return commands.get(word.toLowerCase()) ?? readAction(mode, word, view.settings);
    const to = grid.named(word.slice(3).toLowerCase());
    if (to === undefined) throw new InputError(`${quote(word.slice(3))} is no tile. Name one, as in: go b2`);
    return ({ session }) => session.follow(mode.controls.walk(session.view, to));
  });
}

function solutionOf({ session, review }: Lobby): string {
  if (!session.allowsHelp) return "This level does not show the solver's line.";
  return review ? (review.solution.actions?.join(" ") ?? "None is known.") : "Finish the game first.";
}

function helpOf({ session, place }: Lobby): string {
  return [
    ...flow(legendOf(session.view), 80).map(plainText),
    `Type actions, not keys (W is west): ${actionExamples(session.mode, session.view.settings).join(", ")}.`,
    `Or: go TILE, ${Object.keys(commandsOf(session)).join(", ")}, quit.`,
    ...(place ? [PACK_HELP] : []),
  ].join("\n");
}

/** The latest action brought a monster to light, awake. */
function hasWoken({ view, before }: Session): boolean {
  return view.tiles.some(({ monster, at }) => monster?.asleep === false && !before.tiles[at]?.monster);
}

/** Plain text in and out, for screen readers, pipes and dumb terminals. */
export class LineByLine {
  readonly #lobby: Lobby;
  readonly #changes = new EventEmitter();
  #warned: string | undefined;
  /** The last game whose title and intro were printed. */
  #introduced: Session | undefined;
  #help = "";
  #isPerson = false;

  constructor(services: Services, opening: Opening) {
    this.#lobby = new Lobby({ ...services, redraw: () => this.#changes.emit("change") }, opening);
  }

  /** Reads the player's input to its end. A bad line is reported, and none of it is played. */
  async play(input: ReadStream | undefined, complain: (error: InputError) => void, showsMap: boolean): Promise<void> {
    this.#isPerson = input?.isTTY === true;
    this.#showHelp();
    await this.#lobby.run(() => (showsMap ? this.#lobby.showMap() : undefined));
    this.#showMap();
    await this.#show();
    await this.#save();
    if (!input) return warn("Standard input held the board, so no actions can follow. To play it, name a file.");

    // A person's slip of the finger is no failure; a script's bad line is.
    const onBadLine = input.isTTY ? ({ message }: InputError): void => warn(message) : complain;
    const limit = input.isTTY ? undefined : new LineLimit();
    const prompt = (): unknown => input.isTTY && process.stdout.write("N E S W (W is west), or help> ");
    prompt();
    for await (const lines of linesOf(input)) {
      // One save for all the lines that came together, or a long script would write its whole game for each.
      const goesOn = await this.#obeyAll(lines, onBadLine, limit).finally(() => this.#save());
      if (!goesOn) return;
      prompt();
    }
  }

  async #obeyAll(lines: string[], onBadLine: (error: InputError) => void, limit?: LineLimit): Promise<boolean> {
    for (const line of lines) {
      if (/^(quit|exit|q)$/i.test(line.trim())) return false;
      const { session } = this.#lobby;
      const { revision } = session;
      await this.#obey(line).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        // An answer that is no guess is asked again, and is no fault.
        if (session.asksUpTo) print(session.notice);
        else onBadLine(error);
      });
      const cause = limit?.count(session.revision !== revision);
      if (cause && session.isOver) return false;
      if (cause) throw new InputError(`Stopped reading, as ${cause}. ${session.notice ?? ""}`.trim());
    }
    return true;
  }

  async #obey(line: string): Promise<void> {
    const lobby = this.#lobby;
    const ofPack = packCommand(line);
    const inputs = ofPack ? [ofPack] : inputsOf(lobby.session, line);
    const wasOver = lobby.session.isOver && lobby.session.view;
    for (const [index, input] of inputs.entries()) {
      const { session } = lobby;
      const { revision } = session;
      session.notes = [];
      if (typeof input === "string") session.play(input);
      else await this.#reviewed().then(() => lobby.run(() => input(lobby)));
      // The log is kept short for a screen; here every blow of the longest fight is printed.
      const told = session.revision === revision ? [] : sentences(session.mode.display, session.events, session.grid);
      print(...told, ...session.notes.map(printable));
      const isSurprised = session.revision !== revision && hasWoken(session) && !session.isOver;
      if (this.#isPerson && isSurprised && index < inputs.length - 1) {
        print("You stop there. The rest of the line was not played.");
        break;
      }
    }
    const isAside = lobby.map !== null || (ofPack && lobby.session === this.#introduced);
    this.#showMap();
    if (inputs.length > 0 && wasOver !== lobby.session.view && !isAside) await this.#show();
  }

  /** Again whenever a level has other pieces or actions than the one before. */
  #showHelp(): void {
    const help = helpOf(this.#lobby);
    if (help !== this.#help) print(this.#lobby.session.mode.title, help);
    this.#help = help;
  }

  /** Once printed, it is no longer up. */
  #showMap(): void {
    const { map } = this.#lobby;
    if (map) print(mapHeading(map), ...mapLines(map, map.current()).map(plainText), ...map.faults.map(printable));
    this.#lobby.map = null;
  }

  async #show(): Promise<void> {
    const { session } = this.#lobby;
    const { view, shownHint, question, game } = session;
    const secrets = session.isOver ? secretsOf(game.state) : undefined;
    const [heading, text] = [levelHeading(this.#lobby), levelText(this.#lobby)].map((each) => each && printable(each));
    const isWon = view.status === "won";
    this.#showHelp();
    if (session !== this.#introduced) print(heading, isWon ? undefined : text);
    this.#introduced = session;
    print(plainView(view, { shownHint, marks: game.pencil.marks, secrets }), isWon ? text : undefined, session.notice);
    print(question ? `${question.text} (yes or no)` : shownHint ? hintText(session.mode, shownHint) : undefined);
    const review = await this.#reviewed();
    print(...(review ? reviewLines(game, review) : []));
    if (this.#lobby.leadsOn) print("Type next to go on.");
  }

  async #save(): Promise<void> {
    await this.#lobby.run(() => undefined);
    const { warning } = this.#lobby.host.progress;
    if (warning && warning !== this.#warned) warn(warning);
    this.#warned = warning;
  }

  /** Waits for a finished game's review, so that what is printed does not depend on how long that takes. */
  async #reviewed(): Promise<Lobby["review"]> {
    const lobby = this.#lobby;
    if (lobby.session.isOver && !lobby.review) await this.#save();
    while (lobby.session.isOver && !lobby.review) await once(this.#changes, "change");
    return lobby.review;
  }
}
