import type { ReadStream } from "node:tty";
import { App } from "../app/app.ts";
import { showMap } from "../app/commands.ts";
import type { Services } from "../app/services.ts";
import { sentences } from "../core/display.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { printable } from "../core/text.ts";
import { wasLucky } from "../play/calls.ts";
import { hintText } from "../play/hints.ts";
import { levelHeading, levelText, noticeOf } from "../play/level-texts.ts";
import { reviewLines } from "../play/review.ts";
import type { Run } from "../play/run.ts";
import { secretsOf, showsSecrets } from "../play/secrets.ts";
import type { Session } from "../play/session.ts";
import type { Start } from "./full-screen.ts";
import { LineLimit, linesOf } from "./input.ts";
import { mapText } from "./pack-map.ts";
import { wayBack } from "./parting.ts";
import { plainView } from "./plain-view.ts";
import { print, printProse, warn } from "./print.ts";
import { runLines, waysOn } from "./run-lines.ts";
import { habitSentences } from "./status.ts";
import { type Command, helpOf, inputsOf, packCommand } from "./typed-commands.ts";

/** Says whether the latest action brought a monster to light, awake. */
function hasWoken({ view, before }: Session): boolean {
  return view.tiles.some(({ monster, at }) => monster?.asleep === false && !before.tiles[at]?.monster);
}

/** This plays with plain text in and out, for screen readers, pipes and dumb terminals. */
export class LineByLine {
  readonly #app: App;
  #lastWarning: string | undefined;
  /** This game's title and intro were the last to be printed. */
  #introduced: Session | undefined;
  #help = "";
  #isPerson = false;

  constructor(services: Services, session: Session) {
    this.#app = new App(services, { draws: () => false, redraw: () => undefined }, session);
  }

  /** Reads the player's input to its end. A bad line is reported, and none of it is played. */
  async play(
    input: ReadStream | undefined,
    complain: (error: InputError) => void,
    { showsMap, isSaving }: Start,
  ): Promise<void> {
    this.#isPerson = input?.isTTY === true;
    await this.#app.run(() => showsMap && showMap(this.#app));
    this.#showHelp();
    await this.#printMap();
    await this.#show();
    await this.#save();
    if (!input) return warn("Standard input held the board, so no actions can follow. To play it, name a file.");

    // A person's slip of the finger is no failure; a script's bad line is.
    const onBadLine = input.isTTY ? ({ message }: InputError): void => warn(message) : complain;
    const limit = input.isTTY ? undefined : new LineLimit();
    const prompt = (): unknown => input.isTTY && process.stdout.write("N E S W (W is west), or help> ");
    prompt();
    for await (const lines of linesOf(input)) {
      // The lines that came together share one save, or a long script would write its whole game for each.
      const goesOn = await this.#playLines(lines, onBadLine, limit).finally(() => this.#save());
      if (!goesOn) break;
      prompt();
    }
    if (this.#isPerson && isSaving) printProse(wayBack(this.#app));
  }

  async #playLines(lines: string[], onBadLine: (error: InputError) => void, limit?: LineLimit): Promise<boolean> {
    for (const line of lines) {
      if (/^(quit|exit|q)$/i.test(line.trim())) return false;
      const { session } = this.#app;
      const { revision } = session;
      await this.#playLine(line).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        // A full game would refuse every line that is left of a script.
        if (limit && session.game.played >= LIMITS.actions) throw error;
        // An answer that is no guess is asked again, and is no fault.
        if (session.asksUpTo) printProse(this.#notice);
        else onBadLine(error);
      });
      const cause = limit?.count(session.revision !== revision);
      if (cause && session.isOver) return false;
      if (cause) throw new InputError(`Stopped reading, as ${cause}. ${this.#notice ?? ""}`.trim());
    }
    return true;
  }

  async #playLine(line: string): Promise<void> {
    const app = this.#app;
    const ofPack = packCommand(line);
    const inputs = ofPack ? [ofPack] : inputsOf(app.session, line);
    const finalView = app.session.isOver && app.session.view;
    for (const [index, input] of inputs.entries()) {
      const { session } = app;
      const { revision } = session;
      session.notes = [];
      if (typeof input === "string") session.play(input);
      else await this.#obey(input);
      // The log is kept short for a screen; here every blow of the longest fight is printed.
      const story =
        session.revision === revision
          ? []
          : sentences(session.mode.display, session.events, session.grid, wasLucky(session));
      const ofLuck = story.length > 0 && wasLucky(session) ? "Type why to see another board that fitted." : undefined;
      printProse(...story, ofLuck, ...session.notes.map(printable));
      const isSurprised = session.revision !== revision && hasWoken(session) && !session.isOver;
      if (this.#isPerson && isSurprised && index < inputs.length - 1) {
        printProse("You stop there. The rest of the line was not played.");
        break;
      }
    }
    const isAside = app.screen.name === "map" || (ofPack && app.session === this.#introduced);
    await this.#printMap();
    if (inputs.length > 0 && finalView !== app.session.view && !isAside) await this.#show();
  }

  /** `run` writes the whole game, so a script's command does without, unless a review or a replay must keep up with it. */
  async #obey(command: Command): Promise<void> {
    const app = this.#app;
    await this.#awaitReview();
    const { isOver, isReplay } = app.session;
    await (this.#isPerson || isOver || isReplay ? app.run(() => command(app)) : command(app));
  }

  get #notice(): string | undefined {
    return noticeOf(this.#app.session, this.#app.progress.today);
  }

  /** Prints the help again whenever a level has other pieces or actions than the one before. */
  #showHelp(): void {
    const help = helpOf(this.#app);
    if (help.join() !== this.#help) printProse(this.#app.session.mode.title, ...help);
    this.#help = help.join();
  }

  /** Once the map is printed, it is no longer up. */
  async #printMap(): Promise<void> {
    const { pack } = this.#app.contents;
    if (!pack) return;
    printProse(...mapText(pack));
    await this.#app.back();
  }

  async #show(): Promise<void> {
    const { session } = this.#app;
    const { view, shownHint, question, game } = session;
    const secrets = showsSecrets(session) ? secretsOf(game.state) : undefined;
    const heading = printable(levelHeading(session) ?? "");
    const text = printable(levelText(session) ?? "");
    const isWon = view.status === "won";
    this.#showHelp();
    const isNew = session !== this.#introduced;
    if (isNew) printProse(heading, isWon ? undefined : text, ...habitSentences(view));
    this.#introduced = session;
    print(plainView(view, { shownHint, marks: game.pencil.marks, secrets }));
    printProse(isWon ? text : undefined, this.#notice);
    printProse(question ? `${question.text} (yes or no)` : shownHint ? hintText(session.mode, shownHint) : undefined);
    const review = await this.#awaitReview();
    if (review) printProse(...reviewLines(game, review));
    if (session.run && (isNew || session.isOver)) await this.#showRun(session.run);
    if (session.leadsOn) print("Type next to go on.");
  }

  /** The stairs are told as a floor begins and as it ends, however long they take to deal. */
  async #showRun(run: Run): Promise<void> {
    await this.#save();
    await run.think();
    if (run.isOver) return printProse(...runLines(run), "Type share for a result to send.", ...waysOn(run));
    printProse(`Total haul ${run.haul}.`, ...runLines(run));
    if (run.isAtStairs) print("Type stair and its number to go down.");
  }

  async #save(): Promise<void> {
    await this.#app.run(() => undefined);
    const { warning } = this.#app.progress;
    if (warning && warning !== this.#lastWarning) warn(warning);
    this.#lastWarning = warning;
  }

  /** Waits for a finished game's review, so that what is printed does not depend on how long that takes. */
  async #awaitReview(): Promise<Session["review"]> {
    const { session } = this.#app;
    if (session.isOver && !session.review) await this.#save();
    await this.#app.coach.review(session);
    return session.review;
  }
}
