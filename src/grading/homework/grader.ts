// Marks an assignment in which a student writes functions. All that is particular to one is in its Homework.

import { defined } from "../../core/errors.ts";
import type { Grader, Mark, Student } from "../marks/gradebook.ts";
import type { Launcher } from "../programs/program.ts";
import type { Submission } from "../submissions/submission.ts";
import { type Check, describeFailure, type Failure } from "./check.ts";
import { Finder } from "./finder.ts";
import type { Workbench } from "./script.ts";
import { homeworkSources, whyNoSource } from "./sources.ts";

export interface Homework<Evidence> {
  readonly title: string;
  readonly checks: readonly [Check<Evidence>, ...Check<Evidence>[]];
  /** How the marks are made, and what they leave out. */
  readonly notes: readonly string[];
  readonly toRead?: Grader["toRead"];
  /** Finds the functions and calls them. It may add to the finder's notes. */
  examine(finder: Finder): Promise<Evidence>;
}

/** `seconds` is the time limit for a batch of calls. */
export function homeworkGrader<Evidence>(homework: Homework<Evidence>, launcher: Launcher, seconds: number): Grader {
  const { title, checks, notes, toRead } = homework;

  async function grade(submission: Submission): Promise<Student> {
    const { files, fault } = submission;
    const sources = fault ? [] : await homeworkSources(files);
    if (sources.length === 0) {
      const failures = checks.map(() => ({ problem: fault ?? whyNoSource(files) }));
      return { submission, marks: marksOf(checks, failures, false), notes: [], isUnreadable: true };
    }
    const bench: Workbench = { launcher, files, seconds, secondsUsed: 0, hasTimedOut: false };
    const finder = new Finder(sources, bench);
    const evidence = await homework.examine(finder).finally(() => finder.end());
    const failures = checks.map((check) => check.judge(evidence));
    return { submission, marks: marksOf(checks, failures, bench.hasTimedOut), notes: [...finder.notes] };
  }

  return {
    title,
    taskNoun: "check",
    tasks: checks.map(({ title, weight }) => ({ title, weight })),
    notes,
    toRead,
    grade,
  };
}

function marksOf(
  checks: readonly Pick<Check<never>, "name" | "title">[],
  failures: readonly (Failure | undefined)[],
  hasTimedOut: boolean,
): Mark[] {
  /** The number of the check whose message explains this one's failure. One cause, such as bad syntax, is told once. */
  function rootOf(nth: number): number {
    const { problem, blockers = [], examples } = defined(failures[nth]);
    const blocker = checks.findIndex(({ name }, other) => blockers.includes(name) && failures[other]);
    if (blocker >= 0) return rootOf(blocker);
    return examples ? nth : failures.findIndex((other) => other?.problem === problem);
  }

  return checks.map(({ name, title }, nth) => {
    const failure = failures[nth];
    const root = failure ? rootOf(nth) : nth;
    const blockedBy = root === nth ? undefined : checks[root]?.name;
    const own = failure ? describeFailure(failure) : `${title}.`;
    const comment = blockedBy ? `Not reached. Mend check ${root + 1} (${blockedBy}) first.` : own;
    const passed = !failure;
    return {
      score: Number(passed),
      comment,
      failed: !passed,
      timedOut: hasTimedOut && !passed,
      feedback: { comment },
      facts: { check: name, passed, message: comment, ...(blockedBy && { blockedBy }) },
    };
  });
}
