import type { JSX } from "preact";
import { defined, InputError } from "../core/errors.ts";
import { Game } from "../core/game.ts";
import type { Level, Mode } from "../core/mode.ts";
import { FEATURED } from "../modes/index.ts";
import { type Host, Lobby } from "../ui/lobby.ts";
import { daily, isOwn, type Opening, resumed, type Services } from "../ui/openings.ts";
import type { Session } from "../ui/session.ts";
import { LESSONS, type Lesson, lessonGame } from "./lessons.ts";

export type Dialog =
  | { readonly name: "menu" | "settings" | "rebind" | "rules" | "statistics" | "calendar" | "result" }
  | { readonly name: "problem" | "copy"; readonly text: string }
  // For a part of the page that is loaded only when it is opened.
  | { readonly name: "own"; readonly title: string; body(): JSX.Element };

/** Something that takes the game's place, such as the editor. */
interface Screen {
  draw(): JSX.Element;
  /** Says whether the key was its own. */
  onKey(event: KeyboardEvent): boolean;
}

/** What the page holds beyond the lobby: its dialog, its lesson and a passing remark. */
export class Page {
  readonly lobby: Lobby;
  #dialog: Dialog | null = null;
  /** The position that the dialog was opened on. A result is only of that one. */
  #shownOn: unknown;
  /** Counted, so that a slow one cannot replace a later one. */
  #openings = 0;
  #lesson: readonly [Session, Lesson] | undefined;
  /** Such as "Link copied". */
  remark = "";
  screen: Screen | null = null;
  #trial: readonly [Game, Screen] | undefined;

  constructor(host: Host, opening: Opening) {
    const redraw = (): void => {
      // So that a reload goes on with the lesson.
      const title = this.lesson?.title ?? "";
      if (title !== (host.progress.preference("lesson") ?? "")) host.progress.prefer("lesson", title);
      host.redraw();
    };
    this.lobby = new Lobby({ ...host, redraw }, opening);
    const lesson = LESSONS.find(({ title }) => title === host.progress.preference("lesson"));
    if (lesson) this.#openLesson(lesson);
  }

  get dialog(): Dialog | null {
    const { showsRules, session, playback } = this.lobby;
    if (showsRules) return { name: "rules" };
    const isStale = this.#dialog?.name === "result" && (session.view !== this.#shownOn || playback);
    return isStale ? null : this.#dialog;
  }

  get lesson(): Lesson | undefined {
    return this.#lesson?.[0] === this.lobby.session ? this.#lesson[1] : undefined;
  }

  /** The screen to go back to, while the game in play is only being tried out for it. */
  get trialFor(): Screen | undefined {
    return this.#trial?.[0] === this.lobby.session.game ? this.#trial[1] : undefined;
  }

  get muted(): boolean {
    return this.lobby.host.progress.isOn("muted");
  }

  /** Until the first move or the first answer. */
  get offersLessons(): boolean {
    const { mode, game, shownHint, chosen, cursor } = this.lobby.session;
    return (
      !this.lobby.host.progress.isOn("taught") &&
      mode === FEATURED &&
      !this.lesson &&
      !this.trialFor &&
      !game.canUndo &&
      !shownHint &&
      (chosen ?? cursor) === null
    );
  }

  show(dialog: Dialog | null): void {
    this.#dialog = dialog;
    this.#shownOn = this.lobby.session.view;
    this.remark = "";
    this.lobby.showRules(false);
    this.lobby.host.redraw();
  }

  cover(screen: Screen): void {
    this.screen = screen;
    this.show(null);
  }

  /** Plays a level of the screen that is up, with no save and no result. */
  tryOut(level: Level): Promise<void> {
    return this.open(() => {
      this.#trial = [new Game(level), defined(this.screen)];
      return [this.#trial[0]];
    });
  }

  say(remark: string): void {
    this.remark = remark;
    this.lobby.host.redraw();
  }

  prefer(preference: "muted" | "taught", on: boolean): void {
    this.lobby.host.progress.turn(preference, on);
    this.lobby.host.redraw();
  }

  /** Does something that may be refused, and then shows the refusal in a dialog of its own. */
  async attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.show({ name: "problem", text: error.message });
    }
  }

  open(opening: (services: Services) => Opening | Promise<Opening>): Promise<void> {
    return this.attempt(async () => {
      const asked = ++this.#openings;
      const opened = await opening(this.lobby.host);
      if (asked !== this.#openings) return;
      [this.#dialog, this.screen] = [null, null];
      await this.lobby.run(() => this.lobby.open(opened));
    });
  }

  resume(mode: Mode): Promise<void> {
    return this.open((services) => resumed(services, mode, isOwn));
  }

  openDaily(): Promise<void> {
    return this.open(daily);
  }

  /** Past the last lesson comes the board that the player was sent, or else an easy one. */
  teach(index: number): Promise<void> {
    const lesson = LESSONS[index];
    this.prefer("taught", true);
    this.#dialog = null;
    return this.lobby.run(() => {
      if (lesson) return this.#openLesson(lesson);
      const last = this.lobby.host.progress.saves.open(() => true);
      const wasSent = last?.[1].copy?.isReceived && last[1].copy.standing === "unfinished";
      return wasSent ? this.lobby.open(last) : this.lobby.deal(FEATURED, { difficulty: "easy" });
    });
  }

  #openLesson(lesson: Lesson): void {
    this.lobby.open([lessonGame(lesson)]);
    this.#lesson = [this.lobby.session, lesson];
  }
}
