// Marks the maze assignment: a student's own create_maze and make_move.

import { InputError } from "../../core/errors.ts";
import type { Grader } from "../marks/gradebook.ts";
import { isTimeout } from "../programs/clock.ts";
import type { Submission } from "../submissions.ts";
import { type Check, describeFailure } from "./check.ts";
import { CREATE_CHECKS } from "./create-checks.ts";
import { tryCreating } from "./creations.ts";
import { moveEvidence } from "./evidence.ts";
import type { Task } from "./messages.ts";
import { MOVE_CHECKS } from "./move-checks.ts";
import { tryGivenMazes, tryOwnMazes } from "./moves.ts";
import { Script } from "./script.ts";

const CHECKS = [...CREATE_CHECKS, ...MOVE_CHECKS];

const LEFT_TO_THE_TEACHER =
  "Left to the teacher, since it cannot be seen from outside: that a loop draws again on a taken tile, with no shuffle; that the monster and the secret number are drawn at random; that the guess decides who strikes first; that the blows alternate in a loop, and each is displayed; and the wording of the messages.";

/** A line of --json. */
interface Row {
  readonly student: string;
  readonly check: string;
  readonly passed: boolean;
  readonly message: string;
}

interface Result {
  readonly student: string;
  /** One for each check: undefined where it passed. */
  readonly failures: readonly (string | undefined)[];
  readonly notes: readonly string[];
}

/** `seconds` is the time limit for a batch of calls. */
export function homeworkGrader(seconds: number): Grader<Result> {
  return {
    grade: (submission) => grade(submission, seconds),
    rows: rowsOf,
    gradebook: (results) => ({
      title: "The maze's two functions",
      taskNoun: "check",
      tasks: CHECKS.map(({ title }) => title),
      students: results.map((result) => ({
        name: result.student,
        marks: rowsOf(result).map(({ passed, message }) => ({
          score: Number(passed),
          comment: message,
          failed: !passed,
          timedOut: isTimeout(message),
        })),
        notes: result.notes,
      })),
      notes: [LEFT_TO_THE_TEACHER],
    }),
  };
}

function rowsOf({ student, failures }: Result): Row[] {
  return CHECKS.map(({ name, title }, nth) => {
    const failure = failures[nth];
    return { student, check: name, passed: failure === undefined, message: failure ?? `${title}.` };
  });
}

async function grade({ student, file, fault }: Submission, seconds: number): Promise<Result> {
  const failAll = (cause: string): Result => ({ student, failures: CHECKS.map(() => cause), notes: [] });
  if (file === undefined) return failAll(fault);
  try {
    const script = new Script(file, seconds);
    const failures = await runChecks(script).finally(() => script.end());
    return { student, failures, notes: script.note ? [script.note] : [] };
  } catch (error) {
    if (error instanceof InputError) return failAll(error.message);
    throw error;
  }
}

async function runChecks(script: Script): Promise<Result["failures"]> {
  function judge<Evidence>(task: Task, checks: readonly Check<Evidence>[], evidence: Evidence): Result["failures"] {
    return checks.map((check) => {
      const failure = check.judge(evidence);
      return script.missing(task) ?? (failure && describeFailure(failure, script.isPython));
    });
  }
  const created = judge("create", CREATE_CHECKS, await tryCreating(script));
  // Its own come first, since a function that needs them may hang in ours.
  const own = await tryOwnMazes(script);
  const moves = moveEvidence(await tryGivenMazes(script), own);
  return [...created, ...judge("move", MOVE_CHECKS, moves)];
}
