// Marking a whole class, so that no student's mark depends on the others.

import { quote } from "../core/text.ts";
import { findCopies, type PublicWork } from "./copies/copies.ts";
import { type ClassMarks, type Grader, ranOutOfTime, type Student, type Unmarked } from "./marks/class-marks.ts";
import { Unavailable, Unmarkable } from "./programs/program.ts";
import type { Submission } from "./submissions/submission.ts";

export interface Progress {
  /** How many students have their final marks. */
  readonly done: number;
  /** Who is being marked. */
  readonly marking: readonly string[];
}

export interface Marking {
  /** How many students are marked at once. */
  readonly threads: number;
  /** What any student may have read, for finding copies. */
  readonly publicWork: PublicWork;
  /** Settles if the teacher stops the run. */
  readonly stopped: Promise<unknown>;
  /** These have their marks from an earlier run, and are not marked again. */
  readonly marked?: readonly Student[];
  onProgress(progress: Progress): void;
  /** Hears of each student as soon as their marks are final. */
  onMarked?(student: Student): void;
}

export const STOPPED = "The marking was stopped.";

export async function markClass(
  grader: Grader,
  submissions: readonly Submission[],
  { threads, publicWork, stopped, marked = [], onProgress, onMarked }: Marking,
): Promise<ClassMarks> {
  const outcomes = new Map<Submission, Student | Unavailable>(marked.map((student) => [student.submission, student]));
  const outOfTime = new Map<Submission, Student>();
  const marking = new Set<string>();
  let isPartial = false;

  async function mark(submission: Submission, earlier?: Student): Promise<void> {
    marking.add(submission.student);
    onProgress({ done: outcomes.size, marking: [...marking] });
    try {
      const student = await grader.grade(submission, earlier);
      const isFinal = earlier !== undefined || !ranOutOfTime(student);
      (isFinal ? outcomes : outOfTime).set(submission, student);
      if (isFinal) onMarked?.(student);
    } catch (error) {
      // Even a fault of ours must not cost the rest of the class their marks.
      const cause = error instanceof Unavailable ? error : new Unavailable(`Goldmaze failed with ${error}.`);
      outcomes.set(submission, cause);
    }
    marking.delete(submission.student);
    onProgress({ done: outcomes.size, marking: [...marking] });
  }

  async function markAll(): Promise<boolean> {
    const waiting = submissions.filter((submission) => !outcomes.has(submission)).values();
    async function takeTurns(): Promise<void> {
      for (const submission of waiting) if (!isPartial) await mark(submission);
    }
    await Promise.all(Array.from({ length: threads }, takeTurns));
    // A classmate's program may have slowed these down, so their lost time counts only if they lose it alone.
    for (const [submission, earlier] of outOfTime) if (!isPartial) await mark(submission, earlier);
    return false;
  }

  isPartial = await Promise.race([markAll(), stopped.then(() => true)]);
  const students: Student[] = [];
  const unmarked: Unmarked[] = [];
  for (const submission of submissions) {
    const outcome = outcomes.get(submission) ?? new Unavailable(STOPPED);
    if (outcome instanceof Unavailable) {
      unmarked.push({ submission, cause: outcome.message, isMendable: outcome instanceof Unmarkable });
    } else students.push(outcome);
  }
  const { title, taskNoun, tasks, notes, toRead } = grader;
  const copies = await findCopies(students, publicWork);
  const late = submissions.filter(({ account }) => account?.isLate).map(({ student }) => student);
  const notices = [...(grader.notices ?? []), ...assignmentNotice(title, students)];
  return { title, taskNoun, tasks, notes, toRead, students, unmarked, isPartial, copies, late, notices };
}

function assignmentNotice(title: string, students: readonly Student[]): string[] {
  const isAllAmiss = students.length > 1 && students.every(({ isUnreadable }) => isUnreadable);
  return isAllAmiss ? [`Nobody handed in work for ${quote(title)}. Is that the assignment that you set?`] : [];
}
