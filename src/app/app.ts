import { defined, InputError } from "../core/errors.ts";
import { Coach } from "../play/coach.ts";
import type { Playback } from "../play/playback.ts";
import type { Session } from "../play/session.ts";
import type { Progress } from "../storage/progress.ts";
import { addressOf } from "./address.ts";
import { meetAll } from "./cards.ts";
import { Dealer } from "./dealer.ts";
import { type Contents, HOME, holdsGame, kindOf, type Screen } from "./screens.ts";
import type { Services } from "./services.ts";

export interface FrontEnd {
  /** Says whether the front end has a view of a screen. */
  draws(name: Screen["name"]): boolean;
  /** Gets ready to draw a stack, if that takes time. */
  prepare?(stack: readonly Screen[]): Promise<void>;
  redraw(): void;
}

/** A layer is a screen of the stack. The screens under the top page are out of sight, so they have nothing open. */
interface Layer {
  readonly screen: Screen;
  readonly contents?: Contents | undefined;
}

const screenOf = ({ save, run }: Session): Screen =>
  run ? { name: "run", id: run.copy.id } : { name: "game", id: defined(save).id };
const isPage = ({ screen }: Layer): boolean => kindOf(screen).is === "page";

/** Only the latest thing that was asked for is awaited, so a slow one can neither replace it nor be refused over it. */
class Latest {
  #awaited: Promise<unknown> | undefined;

  get isOnItsWay(): boolean {
    return this.#awaited !== undefined;
  }

  /** Gives undefined, whether it came or failed, if it was overtaken or called off. */
  async waitFor<T>(coming: Promise<T>): Promise<T | undefined> {
    this.#awaited = coming;
    await coming.catch(() => undefined);
    if (this.#awaited !== coming) return undefined;
    this.callOff();
    return coming;
  }

  callOff(): void {
    this.#awaited = undefined;
  }
}

/** The app holds the stack of screens. Every input goes through `run`, so that each one is saved and drawn. */
export class App {
  readonly services: Services;
  readonly progress: Progress;
  readonly frontEnd: FrontEnd;
  readonly coach: Coach;
  readonly dealer: Dealer;
  /** A remark such as "Link copied" lasts until the stack changes. */
  remark = "";
  #layers: readonly Layer[];
  readonly #nextStack = new Latest();
  readonly #nextGame = new Latest();
  readonly #awaitedThinking = new WeakSet<Promise<void>>();
  /** Thinking that fails is asked for again at each input, so the player is told of it only once in a game. */
  #troubled: Session | undefined;

  /** The app starts on the home screen, unless it is given a game to start on. */
  constructor(services: Services, frontEnd: FrontEnd, session?: Session) {
    const game = session && { screen: screenOf(session), contents: { session } };
    this.#layers = game ? [{ screen: HOME }, game] : [{ screen: HOME, contents: {} }];
    this.services = services;
    this.progress = services.progress;
    this.frontEnd = frontEnd;
    this.coach = new Coach(services.advisor);
    this.dealer = new Dealer(services);
  }

  get stack(): Screen[] {
    return this.#layers.map(({ screen }) => screen);
  }

  get screen(): Screen {
    return defined(this.#layers.at(-1)).screen;
  }

  /** The page is the screen that fills the window, under any dialog. */
  get page(): Screen {
    return defined(this.#layers.findLast(isPage)).screen;
  }

  /** Nothing lies over the page, and nothing is on its way there. */
  get isOnPage(): boolean {
    return this.screen === this.page && !this.#nextStack.isOnItsWay;
  }

  /** The screens under the page are out of sight. */
  get underPage(): Screen[] {
    return this.stack.slice(0, this.#layers.findLastIndex(isPage));
  }

  get contents(): Contents {
    return this.#layers.at(-1)?.contents ?? {};
  }

  /** Only a screen that shows a game, or lies over one, may ask for this. */
  get session(): Session {
    return defined(this.contents.session);
  }

  get playback(): Playback | undefined {
    return this.contents.playback;
  }

  /** Takes an input. If it is refused, the player is told why: in the log of a game, and elsewhere in a dialog. */
  async run(input: () => unknown): Promise<void> {
    try {
      const pending = input();
      this.#saveAndDraw();
      if (!(pending instanceof Promise)) return;
      await pending;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#report(error);
    }
    this.#saveAndDraw();
  }

  /** Puts a message on top of whatever is showing. */
  tell(message: Extract<Screen, { text: string }>): void {
    const under = this.#layers.filter(({ screen }) => !("text" in screen));
    this.#layers = [...under, { screen: message, contents: this.contents }];
  }

  /** Shows a stack. A caller that has the contents of its top screen at hand may give them. */
  async go(stack: readonly Screen[], contents?: Contents): Promise<void> {
    const layers = await this.#nextStack.waitFor(this.#openLayers(stack, contents));
    if (!layers) return;
    const pageBefore = addressOf([this.page]);
    this.#layers = layers;
    if (addressOf([this.page]) !== pageBefore) this.#nextGame.callOff();
    this.remark = "";
    this.#saveAndDraw();
  }

  push(screen: Screen): Promise<void> {
    return this.go([...this.stack, screen]);
  }

  /** Shows a screen in place of the dialogs that are up, or on top of the page if there are none. */
  show(screen: Screen, contents?: Contents): Promise<void> {
    return this.go([...this.underPage, this.page, screen], contents);
  }

  back(): Promise<void> {
    return this.go(this.stack.slice(0, Math.max(1, this.stack.length - 1)));
  }

  /** Calls off any stack that is on its way. */
  stay(): void {
    this.#nextStack.callOff();
  }

  /** Shows a game in place of the one on screen, or refuses it, unless the player has gone elsewhere meanwhile. */
  async play(coming: Session | Promise<Session>, { isOnTop = false } = {}): Promise<void> {
    const session = await this.#nextGame.waitFor(Promise.resolve(coming));
    if (!session) return;
    const { page } = this;
    const under = holdsGame(page) && !isOnTop ? this.underPage : [...this.underPage, page];
    await this.go([...under, screenOf(session)], { session });
  }

  async #openLayers(stack: readonly Screen[], contents?: Contents): Promise<Layer[]> {
    const first = stack.findLastIndex((screen) => isPage({ screen }));
    const layers: Layer[] = stack.slice(0, first).map((screen) => ({ screen }));
    await this.frontEnd.prepare?.(stack);
    for (const screen of stack.slice(first)) {
      const under = layers.at(-1)?.contents ?? {};
      if (kindOf(screen).fits?.(under) === false) break;
      const given = screen === stack.at(-1) ? contents : undefined;
      const own = given ?? this.#contentsAt(stack.slice(0, layers.length + 1)) ?? (await this.#open(screen, under));
      layers.push({ screen, contents: { ...under, ...own } });
    }
    return layers;
  }

  /** A screen that stays in sight keeps what it has open. */
  #contentsAt(stack: readonly Screen[]): Contents | undefined {
    const isShowing = addressOf(stack) === addressOf(this.stack.slice(0, stack.length));
    return isShowing ? this.#layers[stack.length - 1]?.contents : undefined;
  }

  #open(screen: Screen, under: Contents): Contents | Promise<Contents> | undefined {
    return "id" in screen ? kindOf(screen).open?.(this.services, screen.id, under) : undefined;
  }

  #report({ message }: InputError): void {
    if (this.contents.session && this.screen === this.page) this.session.say(message);
    else this.tell({ name: "problem", text: message });
  }

  #saveAndDraw(): void {
    const stale = this.#layers.findIndex(
      ({ screen, contents }) => contents && kindOf(screen).fits?.(contents) === false,
    );
    if (stale >= 0) this.#layers = this.#layers.slice(0, stale);
    const { session } = this.contents;
    if (session) {
      session.save?.update(session.game);
      session.run?.save();
      meetAll(this.progress, session);
      this.#drawAfter(session.run?.think(), session);
      this.#drawAfter(this.coach.review(session), session);
    }
    this.frontEnd.redraw();
  }

  async #drawAfter(thinking: Promise<void> | undefined, session: Session): Promise<void> {
    if (!thinking || this.#awaitedThinking.has(thinking)) return;
    this.#awaitedThinking.add(thinking);
    try {
      await thinking;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.#troubled !== session) this.#report(error);
      this.#troubled = session;
    }
    this.frontEnd.redraw();
  }
}
