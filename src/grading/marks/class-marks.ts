// The marks of a class, whatever the assignment. Each way of writing them down takes one of these.

import type { Level } from "../../core/mode.ts";
import type { Action } from "../../core/state.ts";
import { capitalised } from "../../core/text.ts";
import { groupBy, recall } from "../maps.ts";
import type { Submission } from "../submissions/submission.ts";

/** What is said of one task. */
export interface Remark {
  /** What happened, in a sentence or a few lines. */
  readonly comment: string;
  /** A game that shows a failure. */
  readonly replay?: { readonly level: Level; readonly actions: readonly Action[] } | undefined;
}

/** How one student did on one task. Its remark is for the teacher, and may tell of an unseen board. */
export interface Mark extends Remark {
  /** From 0 to 1. */
  readonly score: number;
  /** Whether the report lists it among the failures. */
  readonly failed: boolean;
  /** A time limit cost some of it. */
  readonly timedOut: boolean;
  /** The teacher's command that shows a failure again. */
  readonly command?: string | undefined;
  /** All that the student may be told, beside the score. */
  readonly feedback: Remark;
  /** Its fields in --json. */
  readonly facts: object;
}

export interface Student {
  readonly submission: Submission;
  /** One for each task. */
  readonly marks: readonly Mark[];
  /** What the teacher and the student should know of this submission. */
  readonly notes: readonly string[];
  /** It held nothing that could be marked, so its 0 is not entered in a gradebook. */
  readonly isUnreadable?: boolean;
  /** For levels played by hand: the actions on each task, so that copies can be found. */
  readonly lines?: readonly (readonly Action[])[] | undefined;
}

/** What a class is set. */
export interface Syllabus {
  readonly title: string;
  /** What a task is called: "level" or "check". */
  readonly taskNoun: string;
  /** A task is worth as many points as its weight. */
  readonly tasks: readonly { readonly title: string; readonly weight: number }[];
  /** How the marks are made, and what they leave out. Students may read these. */
  readonly notes: readonly string[];
  /** What no test can see. The report lists these beside each student's source, for the teacher to read. */
  readonly toRead?: readonly string[] | undefined;
}

/** One kind of assignment. */
export interface Grader extends Syllabus {
  /** What the teacher should know of the marking so far. */
  readonly notices?: readonly string[];
  /**
   * Gives marks whatever was handed in, or throws an Unavailable. With `earlier` it is the only one at work, and need
   * only mark again what ran out of time.
   */
  grade(submission: Submission, earlier?: Student): Promise<Student>;
}

/** A student whose mark is not known: a tool is missing, say, or the marking was stopped. */
export interface Unmarked {
  readonly submission: Submission;
  readonly cause: string;
  /** The cause lies in the form of the work, so the student may be told it. */
  readonly isMendable: boolean;
}

export interface ClassMarks extends Syllabus {
  readonly students: readonly Student[];
  readonly unmarked: readonly Unmarked[];
  /** The marking was stopped before its end. */
  readonly isPartial: boolean;
  readonly copies: readonly Likeness[];
  /** The names of those who handed in late. */
  readonly late: readonly string[];
  /** These are for the teacher alone. */
  readonly notices: readonly string[];
}

/** Students whose work is alike. It changes no mark. */
export interface Likeness {
  readonly students: readonly string[];
  /** What is alike and how much, in a sentence. */
  readonly summary: string;
  /** The passages that show it: one for each of the students, and one for a public answer that they are like. */
  readonly evidence: readonly { readonly author: string; readonly like: string; readonly text: string }[];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function totalOf({ tasks }: Syllabus, { marks }: Pick<Student, "marks">): number {
  return tasks.reduce((sum, { weight }, task) => sum + weight * (marks[task]?.score ?? 0), 0);
}

/** The student's mark, from 0 to 100. */
export function percentOf(syllabus: Syllabus, student: Pick<Student, "marks">): number {
  return (100 * totalOf(syllabus, student)) / syllabus.tasks.reduce((sum, { weight }) => sum + weight, 0);
}

/** The student's mark, from 0 to 1. */
export function shareOf(syllabus: Syllabus, student: Student): number {
  return percentOf(syllabus, student) / 100;
}

/** The names of those who have no mark, under each cause. */
export function unmarkedByCause({ unmarked }: ClassMarks): [cause: string, names: string[]][] {
  const groups = [...groupBy(unmarked, ({ cause }) => cause)];
  return groups.map(([cause, group]) => [cause, group.map(({ submission }) => submission.student)]);
}

/** Semicolons part the names, since "Lee, Ann" has a comma of its own. */
export function listNames(names: readonly string[]): string {
  return names.join("; ");
}

export function ranOutOfTime({ marks }: Student): boolean {
  return marks.some(({ timedOut }) => timedOut);
}

/** The notice that names students is worded last, since a gradebook may give them other names. */
export function noticesOf({ students, notices }: ClassMarks): readonly string[] {
  const names = students.filter(ranOutOfTime).map(({ submission }) => submission.student);
  const slow = `Time limits cost marks for ${listNames(names)}, also when marked again with no other program running.`;
  return names.length > 0 ? [slow, ...notices] : notices;
}

/** The class's mean score on each task. */
export function taskMeans({ tasks, students }: ClassMarks): number[] {
  return tasks.map((_, task) => mean(students.map(({ marks }) => marks[task]?.score ?? 0)));
}

/** A task's title, unless that only repeats its number. */
export function ownTitle({ tasks, taskNoun }: Syllabus, task: number): string {
  const title = tasks[task - 1]?.title ?? "";
  return title === nameTasks(taskNoun, [task]) ? "" : title;
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toFixed(digits));
}

/** A score out of 100, which reads 100 only if nothing was lost. */
export function outOf100(score: number): number {
  return Math.min(Math.round(100 * score), isFull(score) ? 100 : 99);
}

/** A sum of weighted scores can fall a rounding error short of 1. */
export function isFull(score: number): boolean {
  return score > 1 - 1e-9;
}

export interface FailedTasks {
  /** Counted from 1. */
  readonly tasks: number[];
  /** That of the first of them. */
  readonly mark: Mark;
}

/** A student's failures, with those that have one cause put together, unless each is to keep its replay. */
export function failuresOf({ marks }: Student, keepsReplays = false): FailedTasks[] {
  const byCause = new Map<string, FailedTasks>();
  for (const [index, mark] of marks.entries()) {
    if (!mark.failed) continue;
    const key = keepsReplays && mark.replay ? String(index) : mark.comment;
    recall(byCause, key, () => ({ tasks: [], mark })).tasks.push(index + 1);
  }
  return [...byCause.values()];
}

/** "Level 3", or "Levels 1-4, 7" */
export function nameTasks(noun: string, tasks: readonly number[]): string {
  const firsts = tasks.filter((task) => !tasks.includes(task - 1));
  const lasts = tasks.filter((task) => !tasks.includes(task + 1));
  const runs = firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`));
  return `${capitalised(noun)}${tasks.length === 1 ? "" : "s"} ${runs.join(", ")}`;
}
