// One marking of one class, which may be stopped and taken up again.

import { listed } from "../../core/text.ts";
import { type Marking, markClass, STOPPED } from "../../grading/class.ts";
import type { PublicWork } from "../../grading/copies/copies.ts";
import type { ClassMarks, Grader, Student } from "../../grading/marks/class-marks.ts";
import { languageOf } from "../../grading/programs/languages.ts";
import { type Launcher, Unavailable } from "../../grading/programs/program.ts";
import type { Source } from "../../grading/programs/sources.ts";
import type { Submission } from "../../grading/submissions/submission.ts";
import { coolDown, createLauncher, warmUp } from "../programs/launcher.ts";

/** Each Python takes about 100 MB, so a large machine does not get one for every core. */
const MOST_THREADS = 4;

const STARTERS = import.meta.glob<string>("../../../assignments/*/*.{py,mjs,java}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Students can read all that the site holds, so the only `answers` are those that the teacher opens. */
function publicWorkWith(answers: readonly Source[]): PublicWork {
  return {
    starters: Object.entries(STARTERS).map(([path, text]) => ({ path, text })),
    answers: answers.map((source) => ({ title: `your ${source.path}`, sources: [source] })),
  };
}

function tellWhatWasCompared({ answers }: PublicWork): string {
  const titles = answers.map(({ title }) => title);
  return titles.length > 0
    ? `Programs were compared with each other and with ${listed(titles, "and")}, but with no other public answer.`
    : "Programs were compared only with each other. To find copies of a model answer, open it under Options and mark again.";
}

export class ClassMarking {
  /** A student is here as soon as their marks are final. */
  readonly students = new Map<Submission, Student>();
  /** These students' programs are running. */
  atWork: readonly string[] = [];
  /** So much of Python has been fetched, from 0 to 1. */
  pythonShare = 1;
  grader: Grader | undefined;
  isUnderWay = false;
  book: ClassMarks | undefined;
  isDownloaded = false;
  readonly #submissions: readonly Submission[];
  readonly #publicWork: PublicWork;
  readonly #createGrader: (launcher: Launcher) => Promise<Grader>;
  readonly #redraw: () => void;
  #stopping = new AbortController();

  constructor(
    submissions: readonly Submission[],
    answers: readonly Source[],
    createGrader: (launcher: Launcher) => Promise<Grader>,
    redraw: () => void,
  ) {
    this.#submissions = submissions;
    this.#publicWork = publicWorkWith(answers);
    this.#createGrader = createGrader;
    this.#redraw = redraw;
  }

  get hasUnsavedMarks(): boolean {
    return this.students.size > 0 && !this.isDownloaded;
  }

  /** Marks all who have no mark yet. */
  async mark(): Promise<void> {
    this.#stopping = new AbortController();
    this.isUnderWay = true;
    this.book = undefined;
    this.#fetchPython();
    try {
      this.grader ??= await this.#createGrader((launch) => createLauncher({ signal: this.#stopping.signal })(launch));
      const book = await markClass(this.grader, this.#submissions, this.#howToMark(this.#stopping.signal));
      const compared = this.#hasFile(languageOf) ? [tellWhatWasCompared(this.#publicWork)] : [];
      this.book = { ...book, notices: [...book.notices, ...compared] };
    } finally {
      this.isUnderWay = false;
      this.atWork = [];
      coolDown();
    }
  }

  stop(): void {
    this.#stopping.abort(new Unavailable(STOPPED));
  }

  #howToMark(signal: AbortSignal): Marking {
    return {
      threads: Math.min(navigator.hardwareConcurrency, MOST_THREADS),
      publicWork: this.#publicWork,
      stopped: new Promise((resolve) => (signal.aborted ? resolve(signal) : signal.addEventListener("abort", resolve))),
      marked: [...this.students.values()],
      onProgress: ({ marking }) => {
        if (signal.aborted) return;
        this.atWork = marking;
        this.#redraw();
      },
      onMarked: (student) => {
        if (signal.aborted) return;
        this.students.set(student.submission, student);
        this.isDownloaded = false;
      },
    };
  }

  #fetchPython(): void {
    if (!this.#hasFile((path) => languageOf(path) === "python")) return;
    const show = (share: number): void => {
      this.pythonShare = share;
      this.#redraw();
    };
    // If it fails, each student who needs it is left unmarked with the cause.
    warmUp("python", show).catch(() => show(1));
  }

  #hasFile(isWanted: (path: string) => unknown): boolean {
    return this.#submissions.some(({ files }) => files.some(({ path }) => isWanted(path)));
  }
}
