// The marks of a class, whatever the assignment. Each way of writing them down takes one of these.

import { capitalised, listed } from "../../core/text.ts";
import type { Submission } from "../submissions.ts";
import type { Html } from "./markup.ts";

/** How one student did on one task. */
export interface Mark {
  /** From 0 to 1. */
  readonly score: number;
  /** What happened, in a sentence or a few lines. */
  readonly comment: string;
  /** Whether the report lists it among the failures. */
  readonly failed: boolean;
  /** A time limit cost some of it, so another run may give another score. */
  readonly timedOut?: boolean;
  /** The command that shows a failure again. */
  readonly command?: string | undefined;
  /** What the page shows under a failure's comment. */
  readonly details?: (() => Html) | undefined;
}

export interface Student {
  readonly name: string;
  /** One for each task. */
  readonly marks: readonly Mark[];
  /** What the teacher should know of this submission. */
  readonly notes: readonly string[];
}

export interface Gradebook {
  readonly title: string;
  /** What a task is called: "level" or "check". */
  readonly taskNoun: string;
  /** Their titles. */
  readonly tasks: readonly string[];
  readonly students: readonly Student[];
  /** How the marks were made, and what they leave out. */
  readonly notes: readonly string[];
  /** The styles and script that the marks' details need. */
  readonly head?: Html;
}

/** One kind of assignment. `Result` is whatever it finds out about one student. */
export interface Grader<Result> {
  /** It gives a result whatever was handed in. */
  grade(submission: Submission): Promise<Result>;
  /** The student's lines of --json. */
  rows(result: Result): object[];
  gradebook(results: readonly Result[]): Gradebook;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function totalOf({ marks }: Student): number {
  return marks.reduce((sum, { score }) => sum + score, 0);
}

/** The student's mean score, from 0 to 100. */
export function percentOf(student: Student): number {
  return (100 * totalOf(student)) / student.marks.length;
}

/** The class's mean score on each task. */
export function taskMeans({ tasks, students }: Gradebook): number[] {
  return tasks.map((_, task) => mean(students.map(({ marks }) => marks[task]?.score ?? 0)));
}

/** For the teacher, if any marks hang on a time limit. */
export function timeWarning({ students }: Gradebook): string | undefined {
  const names = students.filter(({ marks }) => marks.some(({ timedOut }) => timedOut)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `Time limits cost marks for ${listed(names, "and")}. If this machine was busy or is slow, grade again with a longer --move-time.`;
}

/** A task's title, unless that only repeats its number. */
export function ownTitle({ tasks, taskNoun }: Gradebook, task: number): string {
  const title = tasks[task - 1] ?? "";
  return title === nameTasks(taskNoun, [task]) ? "" : title;
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toFixed(digits));
}

export interface FailedTasks {
  /** Counted from 1. */
  readonly tasks: number[];
  /** That of the first of them. */
  readonly mark: Mark;
}

/** A student's failures, with those that have one cause put together, unless each is to keep its details. */
export function failuresOf({ marks }: Student, keepsDetails = false): FailedTasks[] {
  const byCause = new Map<string, FailedTasks>();
  for (const [index, mark] of marks.entries()) {
    if (!mark.failed) continue;
    const key = keepsDetails && mark.details ? String(index) : mark.comment;
    const failure = byCause.get(key) ?? { tasks: [], mark };
    failure.tasks.push(index + 1);
    byCause.set(key, failure);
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
