// All that lies on the desk. It lasts as long as the tab, and of all this only the key is stored.

import type { App } from "../../app/app.ts";
import { defined, InputError } from "../../core/errors.ts";
import { decodeGameFile } from "../../format/decode.ts";
import { gamesOf, type Pack } from "../../format/pack.ts";
import { fileIn, tidyAndReadPack } from "../../format/tidy/read.ts";
import { builtInAssignment } from "../../grading/assignments.ts";
import { createGrader } from "../../grading/create-grader.ts";
import { MARKING_LIMITS } from "../../grading/defaults.ts";
import type { Grader } from "../../grading/marks/class-marks.ts";
import type { Launcher } from "../../grading/programs/program.ts";
import { type Source, sourcesOf } from "../../grading/programs/sources.ts";
import { findClass, sortDrop } from "../../grading/submissions/drop.ts";
import { isHandIn } from "../../grading/submissions/kinds.ts";
import { nameOf } from "../../grading/submissions/paths.ts";
import { type Entry, isUpload, type Submission, type Upload } from "../../grading/submissions/submission.ts";
import { createKey, keyFileName, readKeyFile, writeKeyFile } from "../../grading/twins/key.ts";
import { chooseKey, keysFor } from "../../storage/twin-keys.ts";
import { download } from "../transfer.ts";
import { ClassMarking } from "./class-marking.ts";
import { GradebookForm } from "./gradebook-form.ts";

export interface ChosenAssignment {
  /** The id is that of a built-in assignment or pack, or the name of the teacher's own file. */
  readonly id: string;
  readonly pack?: Pack | undefined;
  readonly file?: Upload;
}

/** These stand for the command's --move-time, --games and --as-drawn. */
export interface Options {
  readonly moveTime: number;
  readonly games?: number | undefined;
  readonly isAsDrawn?: boolean;
}

const DISCARD = "This throws away marks that you have not downloaded. Go ahead?";

export class Desk {
  readonly app: App;
  assignment: ChosenAssignment | undefined;
  options: Options = { moveTime: MARKING_LIMITS.moveTime };
  /** A student's program that is like one of these is listed. */
  answers: readonly Source[] = [];
  work: { readonly name: string; readonly submissions: readonly Submission[] } | undefined;
  form: GradebookForm | undefined;
  marking: ClassMarking | undefined;
  /** A gradebook may be dropped while a large zip is still being read. */
  #dropsInHand = 0;

  constructor(app: App) {
    this.app = app;
    addEventListener("beforeunload", (event) => this.marking?.hasUnsavedMarks && event.preventDefault());
  }

  get isReading(): boolean {
    return this.#dropsInHand > 0;
  }

  /** A pack's title chooses its key, as it does for the command. A homework has no twins. */
  get keyTitle(): string | undefined {
    const { id, pack } = this.assignment ?? {};
    return pack && (pack.name ?? id);
  }

  /** The key in use comes first. */
  get keys(): string[] {
    return this.keyTitle === undefined ? [] : keysFor(this.app.progress, this.keyTitle);
  }

  /** The key is made when it is first needed. */
  getKey(title = defined(this.keyTitle)): string {
    const [stored] = keysFor(this.app.progress, title);
    if (stored) return stored;
    const key = createKey();
    chooseKey(this.app.progress, title, key);
    this.app.remark = "Made a key for the twins. Download it too, for any appeal.";
    return key;
  }

  downloadKey(): void {
    download(keyFileName(defined(this.keyTitle)), writeKeyFile(this.getKey()), "application/octet-stream");
  }

  useKey(key: string): void {
    if (this.keyTitle === undefined)
      throw new InputError("Choose the assignment of this key first. A homework has none.");
    if (key !== this.keys[0] && this.#clearMarks()) chooseKey(this.app.progress, this.keyTitle, key);
  }

  async openKey(file: Upload): Promise<void> {
    const key = readKeyFile(await file.read(), "Choose a file that ends in .key.");
    this.useKey(key);
    if (key === this.keys[0]) this.app.remark = "That key is now in use.";
  }

  async choose(id: string): Promise<void> {
    const isHomework = builtInAssignment(id)?.kind === "homework";
    const pack = isHomework ? undefined : (await this.app.services.shelf.open(id)).pack;
    if (id !== this.assignment?.id && this.#clearMarks()) this.assignment = { id, pack };
  }

  async openPack(file: Upload): Promise<void> {
    const pack = tidyAndReadPack(fileIn(decodeGameFile(await file.read())));
    // A bad level is told of now, and not when the marking starts.
    gamesOf(pack);
    if (this.#clearMarks()) this.assignment = { id: file.path, pack, file };
  }

  setOptions(changes: Partial<Options>): void {
    if (this.#clearMarks()) this.options = { ...this.options, ...changes };
  }

  async openAnswers(files: readonly Upload[]): Promise<void> {
    const answers = await sourcesOf(files);
    if (answers.length === 0) throw new InputError("That is no program. Choose a file such as maze.py or bot.mjs.");
    if (this.#clearMarks()) this.answers = answers;
  }

  async openGradebook(file: Upload): Promise<void> {
    this.form = new GradebookForm(file.path, await file.read());
    if (this.work) this.form.match(this.work.submissions);
  }

  /** Takes the class's work, the gradebook, the key or the pack, as each is found among the entries. */
  async receive(coming: Entry[] | Promise<Entry[]>): Promise<void> {
    this.#dropsInHand++;
    try {
      const entries = await coming;
      if (await this.#takesAsPack(entries)) return;
      const drop = await sortDrop(entries.filter((entry) => !this.#isOwnPack(entry)));
      const [gradebook, ...otherGradebooks] = drop.gradebooks;
      if (drop.heaps.length > 0 || !(gradebook ?? drop.keys[0])) this.#takeWork(drop.name, await findClass(drop));
      if (otherGradebooks.length > 0) this.app.remark = "There are several spreadsheets. Choose the gradebook.";
      else if (gradebook) await this.openGradebook(gradebook);
      for (const key of drop.keys) await this.openKey(key);
    } finally {
      this.#dropsInHand--;
    }
  }

  mark(): Promise<void> {
    const { submissions } = defined(this.work);
    this.marking ??= new ClassMarking(
      submissions,
      this.answers,
      (launcher) => this.#createGrader(launcher),
      this.app.frontEnd.redraw,
    );
    return this.marking.mark();
  }

  #takeWork(name: string, submissions: readonly Submission[]): void {
    if (!this.#clearMarks()) return;
    this.work = { name, submissions };
    this.form?.match(submissions);
  }

  /** A text file that comes alone, and holds levels that nobody has played, is the teacher's pack. */
  async #takesAsPack([file, ...others]: readonly Entry[]): Promise<boolean> {
    if (!file || others.length > 0 || !isUpload(file) || !/\.txt$/i.test(file.path) || (await isHandIn(file)))
      return false;
    await this.openPack(file);
    return true;
  }

  /** The pack may lie in the class's folder, where it must not pass for a student. */
  #isOwnPack(entry: Entry): boolean {
    const pack = this.assignment?.file;
    return isUpload(entry) && nameOf(entry.path) === pack?.path && entry.size === pack.size;
  }

  #createGrader(launcher: Launcher): Promise<Grader> {
    const { id, pack } = defined(this.assignment);
    const { isAsDrawn, ...options } = this.options;
    return createGrader(id, {
      ...MARKING_LIMITS,
      ...options,
      launcher,
      givesFeedback: true,
      loadPack: async () => defined(pack),
      getKey: (title) => (isAsDrawn ? undefined : this.getKey(title)),
    });
  }

  /** Marks are of one class, marked one way, so any change to that clears them. Says whether the teacher agreed. */
  #clearMarks(): boolean {
    if (this.marking?.hasUnsavedMarks && !confirm(DISCARD)) return false;
    this.marking?.stop();
    this.marking = undefined;
    this.app.remark = "";
    return true;
  }
}
