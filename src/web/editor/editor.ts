import type { App } from "../../app/app.ts";
import { sortIntoFloors } from "../../app/expeditions.ts";
import { defined, InputError, messageOf } from "../../core/errors.ts";
import { checkBoard } from "../../core/faults.ts";
import type { Place } from "../../core/grid.ts";
import { hasWorths } from "../../core/lists.ts";
import type { Level } from "../../core/mode.ts";
import { counted } from "../../core/text.ts";
import { attempt } from "../../format/lines.ts";
import { isFloor, levelName } from "../../format/pack.ts";
import { writeLevel, writePack } from "../../format/write.ts";
import type { Job } from "../../play/advisor.ts";
import { toPlainLevel } from "../../play/plain-level.ts";
import type { Draft, DraftSave, SavedDraft } from "../../storage/drafts.ts";
import { type Brush, brushesOf, brushKey, findChangedTiles, gridOfLevel, paintTile, withoutWorths } from "./drawing.ts";
import { Verdicts } from "./verdicts.ts";

/** A snapshot is all that undo brings back. */
interface Snapshot extends Draft {
  /** The level of this index is on screen. */
  readonly index: number;
  /** If Make it fair led here, these are the tiles that it changed, and that in words. */
  readonly repair?: { readonly places: readonly Place[]; readonly text: string } | undefined;
}

/** The editor holds a pack that is being drawn, with its history and the tool in hand. */
export class Editor {
  readonly id: string;
  readonly verdicts: Verdicts;
  readonly #app: App;
  readonly #save: DraftSave;
  readonly #history: Snapshot[];
  #now = 0;
  /** Changes in a row with the same group, such as the tiles of one drag, are one undo. */
  #group: unknown;
  #brush: Brush | undefined;
  #cursor: Place = 0;
  #repairing: Job<unknown> | undefined;
  readonly #failedRepairs = new WeakMap<Level, string>();

  constructor(app: App, { id, draft, save }: SavedDraft) {
    this.id = id;
    this.#app = app;
    this.#save = save;
    this.#history = [{ ...draft, index: draft.index ?? 0 }];
    this.verdicts = new Verdicts(app.services.advisor, app.frontEnd.redraw);
  }

  get draft(): Snapshot {
    return defined(this.#history[this.#now]);
  }

  get level(): Level {
    return defined(this.draft.levels[this.draft.index]);
  }

  /** The brush is the one that was picked, if this level has it, and else the hero's. */
  get brush(): Brush {
    const brushes = brushesOf(this.level);
    const picked = this.#brush;
    return picked && brushes.map(brushKey).includes(brushKey(picked)) ? picked : defined(brushes[0]);
  }

  get cursor(): Place {
    return Math.min(this.#cursor, gridOfLevel(this.level).places.length - 1);
  }

  get canUndo(): boolean {
    return this.#now > 0;
  }

  get canRedo(): boolean {
    return this.#now < this.#history.length - 1;
  }

  get isRepairing(): boolean {
    return this.#repairing !== undefined;
  }

  /** Says what came of Make it fair on the level on screen. */
  get repairWords(): string | undefined {
    return this.#failedRepairs.get(this.level) ?? this.draft.repair?.text;
  }

  /** Says why the levels make no expedition, if they are meant as one. */
  get faultOfFloors(): string | undefined {
    const { levels } = this.draft;
    const floors = levels.length > 1 && levels.some(isFloor) && attempt(() => sortIntoFloors(levels));
    return floors instanceof InputError ? floors.message : undefined;
  }

  pick(brush: Brush): void {
    this.#brush = brush;
    this.#app.frontEnd.redraw();
  }

  point(at: Place): void {
    this.#cursor = at;
    this.#app.frontEnd.redraw();
  }

  paint(at: Place, group?: unknown, brush = this.brush): void {
    const level = paintTile(this.level, at, brush);
    if (writeLevel(level) !== writeLevel(this.level)) this.changeLevel(level, group);
    this.point(at);
  }

  /** The brush loses its worth too, or the next gem would bring them all back. */
  removeWorths(): void {
    const { brush, level } = this;
    if (hasWorths(level.lists)) this.changeLevel(withoutWorths(level));
    if ("list" in brush) this.pick({ list: brush.list });
  }

  changeLevel(level: Level, group?: unknown, repair?: Snapshot["repair"]): void {
    this.change({ levels: this.draft.levels.with(this.draft.index, level), repair }, group);
  }

  change(change: Partial<Snapshot>, group?: unknown): void {
    const next = { ...this.draft, repair: undefined, ...change };
    const goesOn = group !== undefined && group === this.#group;
    this.#history.splice(goesOn ? this.#now : this.#now + 1, Infinity, next);
    this.#goTo(this.#history.length - 1);
    this.#group = group;
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#now - 1);
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#now + 1);
  }

  /** A failure is told beside the verdict of its level, and so never over another screen. */
  async makeFair(): Promise<void> {
    const { level } = this;
    if (this.#repairing) return;
    const job = this.#app.services.advisor.repair(toPlainLevel(level));
    this.#repairing = job;
    const layout = await job.catch((error: unknown) => void this.#failedRepairs.set(level, messageOf(error)));
    if (this.#repairing !== job) return;
    this.#repairing = undefined;
    if (!layout) return;
    const fair = { ...level, ...layout };
    const places = findChangedTiles(level, fair);
    const names = places.map((at) => gridOfLevel(level).name(at)).join(", ");
    this.changeLevel(fair, undefined, { places, text: `Changed ${counted(places.length, "tile")}: ${names}.` });
  }

  stopRepair(): void {
    this.#repairing?.cancel?.();
    this.#repairing = undefined;
  }

  /** Writes the pack as a file. One that is not finished would not open, so it is refused. */
  file(): string {
    const { name, rest, levels } = this.draft;
    for (const [index, level] of levels.entries()) {
      try {
        checkBoard(level);
      } catch (error) {
        throw error instanceof InputError
          ? new InputError(`${levelName(index, level.texts?.title)}: ${error.message}`)
          : error;
      }
    }
    return writePack(
      { name: name || undefined, rest: levels.some(isFloor) ? rest : undefined },
      levels.map((level) => writeLevel(level)),
    );
  }

  #goTo(now: number): void {
    this.stopRepair();
    this.#now = now;
    this.#group = undefined;
    this.#save.keep(this.draft);
    this.#app.frontEnd.redraw();
  }
}

/** The editor outlasts its screen, so that a trial of a level keeps the history. */
let lastEditor: Editor | undefined;

export function editorOf(app: App): Editor {
  const draft = defined(app.contents.draft);
  if (lastEditor?.id !== draft.id) lastEditor = new Editor(app, draft);
  return lastEditor;
}

/** The draft is saved at once, so that its address survives a reload. */
export function startEditing(app: App, saved: SavedDraft): Promise<void> {
  lastEditor = undefined;
  saved.save.keep(saved.draft);
  return app.show({ name: "editor", id: saved.id }, { draft: saved });
}
