import { defined } from "../core/errors.ts";
import type { GameEvent } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import { type Direction, type Grid, isDirection, type Place } from "../core/grid.ts";
import type { Action, Mode } from "../core/mode.ts";
import { tileAt } from "../core/tile.ts";
import { outcomes } from "../core/turn.ts";
import type { View } from "../core/view.ts";
import { sentenceFor } from "../core/words.ts";
import { canCall, hasCalls, uncallable } from "../modes/delve/calls.ts";
import { type Duel, duelAfter, duelIn } from "./duel.ts";
import { type Advice, nextStage } from "./hints.ts";
import { isFight, routeTo } from "./walk.ts";

export interface Message {
  readonly text: string;
  /** The event that it tells of, for its colour. */
  readonly type: GameEvent["type"] | "note";
  /** The `revision` in which it came. */
  readonly revision: number;
}

export interface Question {
  readonly text: string;
  readonly yes: string;
  /** The tile that it is about. */
  readonly at?: Place;
  onYes(): void;
}

const LOG_LENGTH = 200;
/** What a player must have a moment to see before a held key or a walk goes on. */
const ALARMS: readonly GameEvent["type"][] = ["reveal", "hit", "strike", "fight", "guess", "end"];

function isAlarm({ type }: GameEvent): boolean {
  return ALARMS.includes(type);
}

/** One game and a person playing it: what each input does, whichever front end it came from. */
export class Session {
  readonly game: Game;
  readonly mode: Mode;
  readonly grid: Grid;
  view: View;
  /** The view before the latest events. */
  before: View;
  log: Message[] = [];
  /** Counts the inputs that changed the position, and `events` are those of the latest. */
  revision = 0;
  events: readonly GameEvent[] = [];
  duel: Duel | null;
  question: Question | null = null;
  advice: Advice | null = null;
  /** While there is one, the movement keys move it and not the hero. */
  cursor: Place | null = null;
  /** The dark tile that was tapped, and waits for a call or a pencil mark. */
  chosen: Place | null = null;
  /** The digits so far of a guess. */
  typed = "";

  constructor(game: Game) {
    this.game = game;
    this.mode = game.level.mode;
    this.grid = game.start.board.grid;
    this.view = game.view;
    this.before = this.view;
    this.duel = duelIn(this.view);
    // A resumed game tells its story so far.
    for (const { events } of outcomes(game.start, game.actions)) this.#tell(events);
    this.revision++;
  }

  get isOver(): boolean {
    return this.view.status !== "playing";
  }

  get isAlarmed(): boolean {
    return this.question !== null || this.events.some(isAlarm);
  }

  get notice(): string | undefined {
    return this.isOver ? undefined : this.mode.notice?.(this.view);
  }

  say(text: string, type: Message["type"] = "note"): void {
    if (this.log.push({ text, type, revision: this.revision }) > LOG_LENGTH) this.log.shift();
  }

  /** Plays an action with no question asked. */
  play(action: Action): void {
    this.#show(this.game.play(action));
  }

  /** Plays an action, once the player has said yes to any warning. */
  act(action: Action): void {
    const at = isDirection(action) && !this.isOver ? this.grid.toward(this.view.hero, action) : undefined;
    this.#warnOf(at, () => this.play(action));
  }

  answer(yes: boolean): void {
    const { question } = this;
    this.question = null;
    if (yes) question?.onYes();
  }

  /** What a movement key does. */
  steer(way: Direction): void {
    this.chosen = null;
    if (this.cursor === null) this.act(way);
    else this.cursor = this.grid.toward(this.cursor, way) ?? this.cursor;
  }

  /** What a tap or a click on a tile does. */
  pick(at: Place): void {
    const { view, chosen, question } = this;
    [this.cursor, this.chosen, this.question] = [null, null, null];
    if (this.isOver || view.fight || question) return;
    const { dark, ground } = tileAt(view, at);
    if (hasCalls(view) && dark && ground === "floor") this.#choose(at === chosen ? null : at);
    else if (chosen === null && at !== view.hero) this.#walkTo(at);
  }

  togglePencil(at: Place): void {
    const { dark, ground, gold } = tileAt(this.view, at);
    this.chosen = null;
    if (!dark || ground !== "floor" || gold) this.say("Only a dark tile with no gold can be pencilled empty.");
    else if (!this.game.marks.delete(at)) this.game.marks.add(at);
  }

  /** Shows one more stage of the hint in hand, and after the last plays it: all the way, if it is a free walk. */
  takeAdvice({ hint, stage }: Advice): void {
    const [target] = hint.targets;
    const isWalk =
      target !== undefined && isDirection(hint.action ?? "") && routeTo(this.mode, this.view, target).length > 1;
    if (nextStage({ hint, stage: stage + 1 })) this.advice = { hint, stage: stage + 1 };
    else if (isWalk) this.#walkTo(target);
    else if (hint.action) this.act(hint.action);
  }

  undo(count = 1): void {
    if (this.game.undo(count)) this.#jumped("Taken back.");
  }

  redo(): void {
    if (!this.game.canRedo) return;
    const events = this.game.redo();
    if (events.length > 0) this.#show(events);
    else this.#jumped("Back at the start.");
  }

  restart(): void {
    if (this.game.restart()) this.#jumped("Back at the start. Undo brings your game back.");
  }

  /** Goes back to just before an action. */
  retry(index: number): void {
    this.undo(this.game.actions.length - index);
  }

  #choose(at: Place | null): void {
    this.chosen = at;
    if (at !== null && !canCall(this.view, this.grid, at)) this.say(uncallable(this.grid.name(at)));
  }

  #warnOf(at: Place | undefined, go: () => void): void {
    const text = at === undefined ? undefined : this.mode.warning?.(this.view, at);
    if (text) this.question = { text, yes: "Step", at: defined(at), onYes: go };
    else go();
  }

  /** Any question comes before the walk, so that a no costs no turns. */
  #walkTo(target: Place): void {
    const route = routeTo(this.mode, this.view, target);
    if (route.length === 0) this.say(`No free path leads to ${this.grid.name(target)}: something is in the way.`);
    else this.#warnOf(target, () => this.#follow(route, target));
  }

  #follow(route: readonly Direction[], target: Place): void {
    const events: GameEvent[] = [];
    for (const [index, way] of route.entries()) {
      // Each further step is judged afresh, because the last may have lifted fog or woken a monster.
      const { view } = this.game;
      const next = defined(this.grid.toward(view.hero, way));
      if (index > 0 && (next === target ? isFight(view, next) : !this.mode.isFree(view, next))) break;
      const told = this.game.play(way);
      events.push(...told);
      if (told.some(isAlarm)) break;
    }
    this.#show(events);
    if (this.view.hero !== target && !this.isAlarmed)
      this.say(`You stop short of ${this.grid.name(target)}. Pick it again to go on.`);
  }

  #show(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    this.#moved(events);
    this.#tell(events);
  }

  #tell(events: readonly GameEvent[]): void {
    for (const event of events.slice(-LOG_LENGTH)) {
      const text = sentenceFor(event, this.grid);
      if (text) this.say(text, event.type);
    }
  }

  #jumped(message: string): void {
    this.#moved([]);
    // What the log told of has not happened now.
    this.log = [];
    this.say(message);
  }

  #moved(events: readonly GameEvent[]): void {
    [this.before, this.view] = [this.view, this.game.view];
    this.events = events;
    this.duel = duelIn(this.view) ?? duelAfter(this.before, events);
    this.revision++;
    [this.question, this.advice, this.chosen, this.typed] = [null, null, null, ""];
    if (this.isOver || this.view.fight) this.cursor = null;
  }
}
