import type { Command, Plan, Question, Tool } from "../core/controls.ts";
import type { GameEvent } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import { type Grid, isDirection, type Place } from "../core/grid.ts";
import { allowsHelp } from "../core/level-rules.ts";
import type { Mode } from "../core/mode.ts";
import type { Referee } from "../core/referee.ts";
import type { Action } from "../core/state.ts";
import { tileAt } from "../core/tile.ts";
import { sharedViewOf, type View } from "../core/view.ts";
import { refereeOf } from "../modes/referees.ts";
import type { PackPlace } from "../storage/game-copy.ts";
import type { Save } from "../storage/save.ts";
import type { Review } from "./advisor.ts";
import { Hand } from "./hand.ts";
import { nextStage, type ShownHint } from "./hints.ts";
import type { Run } from "./run.ts";
import { EXPEDITION, FREE_PLAY, TEST, type Terms } from "./terms.ts";
import { tileWords } from "./tile-words.ts";

/** A session is one game with a person at it. It plays what they ask for, whichever front end that came from. */
export class Session {
  readonly game: Game;
  /** A game that the editor tries out has no save. */
  readonly save: Save | undefined;
  /** A floor of an expedition is saved with its run instead. */
  readonly run: Run | undefined;
  readonly terms: Terms;
  readonly mode: Mode;
  readonly referee: Referee | undefined;
  readonly grid: Grid;
  readonly tools: readonly Tool[];
  readonly hand = new Hand();
  view: View;
  /** This was the view before the latest events. */
  before: View;
  /** This many inputs have changed the position. */
  revision = 0;
  /** These events came of the last input that changed the position. */
  events: readonly GameEvent[] = [];
  /** The notes are what has been said since the position last changed. */
  notes: string[] = [];
  question: (Question & { onYes(): void | Promise<void> }) | null = null;
  shownHint: ShownHint | null = null;
  /** While there is a cursor, the movement keys move it and not the hero. */
  cursor: Place | null = null;
  /** This tile was tapped, and waits for a tool or a pencil mark. */
  chosen: Place | null = null;
  /** These are the digits so far of a number that the rules ask for. */
  typed = "";
  /** The review comes a moment after the game ends. */
  review: Review | null = null;

  constructor(game: Game, save?: Save, run?: Run) {
    this.game = game;
    this.save = save;
    this.run = run;
    this.terms = run ? EXPEDITION : allowsHelp(game.level.settings) ? FREE_PLAY : TEST;
    this.mode = game.level.mode;
    this.referee = refereeOf(this.mode);
    this.grid = game.start.board.grid;
    this.tools = this.mode.controls.tools?.(game.level.settings) ?? [];
    this.view = sharedViewOf(game.state);
    this.before = this.view;
  }

  static ofRun(run: Run): Session {
    return new Session(run.game, undefined, run);
  }

  /** A replay stands on someone else's line. */
  get isReplay(): boolean {
    return this.save?.copy?.standing === "replay";
  }

  /** This says where the level stands in its pack, if it is in one. */
  get place(): PackPlace | undefined {
    return this.save?.place;
  }

  /** A game leads on if it is won, and its pack has a level after it. */
  get leadsOn(): boolean {
    const { place, view } = this;
    return place !== undefined && place.index + 1 < place.count && view.status === "won";
  }

  get isOver(): boolean {
    return this.view.status !== "playing";
  }

  /** This is the highest answer, while the rules wait for a number. */
  get asksUpTo(): number | undefined {
    return this.mode.controls.asksUpTo?.(this.view);
  }

  get allowsHelp(): boolean {
    return this.terms === FREE_PLAY;
  }

  get canUndo(): boolean {
    return this.game.pencil.canUndo(this.game.played) || (this.allowsHelp && this.game.canUndo);
  }

  get canRedo(): boolean {
    return this.game.pencil.canRedo(this.game.played) || (this.allowsHelp && this.game.canRedo);
  }

  say(text: string): void {
    this.notes.push(text);
  }

  sayPencil(at: Place): void {
    this.notes = [`${tileWords(this.view, tileAt(this.view, at), this.game.pencil.marks.get(at))}.`];
  }

  /** Says whether the terms refuse a command, and if so tells the player why. */
  refuses(command: string): boolean {
    const reason = this.terms.refusals[command];
    if (reason) this.say(reason);
    return reason !== undefined;
  }

  /** Plays an action with no question asked. */
  play(action: Action): void {
    const remark = this.isOver ? undefined : this.mode.controls.refusal?.(this.view, action);
    this.follow({ actions: [action], remark });
  }

  /** Plays an action, once the player has said yes to any warning. */
  act(action: Action): void {
    const at = isDirection(action) && !this.isOver ? this.grid.toward(this.view.hero, action) : undefined;
    const question = at === undefined ? undefined : this.mode.controls.warning?.(this.view, at);
    if (question) this.follow({ actions: [action], question });
    else this.play(action);
  }

  /** Plays a plan, but not past a monster that it did not know of. */
  follow({ actions, question, remark }: Plan): void {
    if (question) {
      const text = [question.text, this.referee?.warning(this.view, actions, question)].filter(Boolean).join(" ");
      this.question = { ...question, text, onYes: () => this.follow({ actions, remark }) };
      return;
    }
    const events: GameEvent[] = [];
    const first = this.game.played;
    const isCutShort = actions.some((action) => {
      const known = this.game.state.tiles;
      events.push(...this.game.play(action));
      const { tiles } = this.game.state;
      return tiles !== known && tiles.some(({ monster, at }) => monster && !known[at]?.monster);
    });
    this.game.joinWalk([first, this.game.played - 1]);
    if (events.length > 0) this.#takeNewView(events);
    if (remark && !isCutShort) this.say(remark);
  }

  /** Gives the line that a command would play in place of its own plan, once no choice remains. */
  finishBy({ finishes }: Command): readonly Action[] | undefined {
    return finishes && this.referee?.finishingLine(this.view);
  }

  obey(command: Command): void {
    const actions = this.finishBy(command);
    this.follow(actions ? { actions } : command.plan(this.view));
  }

  answer(yes: boolean): void | Promise<void> {
    const { question } = this;
    this.question = null;
    return yes ? question?.onYes() : undefined;
  }

  closeMenuAndQuestion(): void {
    this.chosen = null;
    this.question = null;
  }

  /** Shows one more stage of the hint in hand, and after the last plays its line. */
  takeHint({ hint, stage }: ShownHint): void {
    if (nextStage({ hint, stage: stage + 1 })) this.shownHint = { hint, stage: stage + 1 };
    else this.follow({ actions: hint.line });
  }

  /** Takes back one press: a pencil mark, an action or a whole walk. */
  undo(): void {
    const { game } = this;
    if (game.pencil.canUndo(game.played)) this.sayPencil(game.pencil.undo());
    else this.#takeBack(game.lastWalk);
  }

  redo(): void {
    const { game } = this;
    if (game.pencil.canRedo(game.played)) this.sayPencil(game.pencil.redo());
    else if (this.canRedo) {
      const events = [...game.redo()];
      while (game.isMidWalk) events.push(...game.redo());
      this.#takeNewView(events, ...(events.length > 0 ? [] : ["Back at the start."]));
    }
  }

  restart(): void {
    if (this.refuses("restart") || !this.game.restart()) return;
    const ofUndo = this.canUndo ? " That counts as an undo. Undo brings your game back." : "";
    this.#takeNewView([], `Back at the start.${ofUndo}`);
  }

  /** Goes back to just before an action. */
  retry(index: number): void {
    this.#takeBack(this.game.actions.length - index);
  }

  #takeBack(count: number): void {
    if (!this.refuses("undo") && this.game.undo(count)) this.#takeNewView([], "Taken back.");
  }

  #takeNewView(events: readonly GameEvent[], ...notes: string[]): void {
    this.before = this.view;
    this.view = sharedViewOf(this.game.state);
    this.events = events;
    this.notes = notes;
    this.revision++;
    this.shownHint = null;
    this.review = null;
    this.typed = "";
    this.closeMenuAndQuestion();
    if (this.isOver || this.asksUpTo) this.cursor = null;
  }
}
