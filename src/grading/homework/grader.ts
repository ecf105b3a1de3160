// Marks the maze assignment: a student's own create_maze and make_move.

import { InputError } from "../../core/errors.ts";
import type { Grader, Mark, Student } from "../marks/gradebook.ts";
import { type Launcher, Unavailable } from "../programs/program.ts";
import { findProgram } from "../submissions/find-program.ts";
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

/** One for each check: undefined where it passed. */
type Failures = readonly (string | undefined)[];

/** `seconds` is the time limit for a batch of calls. */
export function homeworkGrader(launcher: Launcher, seconds: number): Grader {
  return {
    title: "The maze's two functions",
    taskNoun: "check",
    tasks: CHECKS.map(({ title }) => ({ title, weight: 1 })),
    notes: [LEFT_TO_THE_TEACHER],
    async grade(submission): Promise<Student> {
      try {
        const { path: main } = await findProgram(submission);
        const script = new Script(launcher, { files: submission.files, main, role: "homework" }, seconds);
        const failures = await runChecks(script).finally(() => script.end());
        return { submission, marks: marksOf(failures, script.timedOut), notes: script.note ? [script.note] : [] };
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof Unavailable) throw error;
        return {
          submission,
          marks: marksOf(
            CHECKS.map(() => error.message),
            false,
          ),
          notes: [],
        };
      }
    },
  };
}

function marksOf(failures: Failures, timedOut: boolean): Mark[] {
  return CHECKS.map(({ name, title }, nth) => {
    const passed = failures[nth] === undefined;
    const comment = failures[nth] ?? `${title}.`;
    const facts = { check: name, passed, message: comment };
    return {
      score: Number(passed),
      comment,
      failed: !passed,
      timedOut: timedOut && !passed,
      feedback: { comment },
      facts,
    };
  });
}

async function runChecks(script: Script): Promise<Failures> {
  function judge<Evidence>(task: Task, checks: readonly Check<Evidence>[], evidence: Evidence): Failures {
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
