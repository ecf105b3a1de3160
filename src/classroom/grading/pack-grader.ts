import { InputError, messageOf } from "../../core/errors.ts";
import type { Pack } from "../../file/pack.ts";
import { botInFile } from "../bots/find-bot.ts";
import { errorResult, resultWords } from "../bots/result.ts";
import { type Grader, type Mark, rounded } from "../marks/gradebook.ts";
import { wrongKind } from "../programs/wrong-kind.ts";
import { isProgram, type Submission } from "../submissions.ts";
import { type GradingOptions, gamesOn, gradeBot } from "./grade-bot.ts";
import { gradeHandIn, OWN_WORD } from "./grade-hand-in.ts";
import { type Assignment, LevelMark, SCORING, solveTask } from "./level-mark.ts";
import { REPLAY_HEAD, replayOf } from "./replay.ts";
import { usesSolver } from "./solver-use.ts";

interface Graded {
  readonly student: string;
  readonly marks: readonly LevelMark[];
  readonly notes: readonly string[];
}

/** Grades bots and handed-in levels on the teacher's pack. `readHandIn` is given a file or a link. */
export function packGrader(
  assignment: Assignment,
  options: GradingOptions,
  readHandIn: (source: string) => Promise<Pack>,
): Grader<Graded> {
  const tasks = assignment.tasks.map(solveTask);
  let hasHandIns = false;

  /** Gives the notes. */
  async function fill(marks: readonly LevelMark[], { file, fault }: Submission): Promise<string[]> {
    if (file === undefined) throw new InputError(fault);
    if (isProgram(file)) {
      await gradeBot(botInFile(file), marks, options);
      return usesSolver(file) ? ["This bot imports the built-in solver."] : [];
    }
    const handIn = await readHandIn(file)
      .then(checkHandIn)
      .catch((error: unknown) => {
        throw new InputError(
          wrongKind(file) ?? `This is neither a bot that can be run nor a hand-in. ${messageOf(error)}`,
        );
      });
    hasHandIns = true;
    return gradeHandIn(handIn, marks);
  }

  /** Whatever stopped the grading costs all the games that are left. */
  function failTheRest(marks: readonly LevelMark[], error: unknown): string[] {
    const result = errorResult(messageOf(error));
    for (const mark of marks) {
      while (mark.games < gamesOn(mark.task, options)) mark.add({ result, seed: mark.task.level.seed, actions: [] });
    }
    return [];
  }

  return {
    async grade(submission): Promise<Graded> {
      const marks = tasks.map((task) => new LevelMark(task));
      const notes = await fill(marks, submission).catch((error: unknown) => failTheRest(marks, error));
      return { student: submission.student, marks, notes };
    },
    rows: ({ student, marks, notes }) =>
      marks.map(({ task: { number, title, par }, games, wins, turns, score, error }) => {
        return { student, level: number, title, games, wins, turns, par, score, error, notes };
      }),
    gradebook: (results) => ({
      title: assignment.title,
      taskNoun: "level",
      tasks: tasks.map(({ title }) => title),
      students: results.map(({ student, marks, notes }) => ({ name: student, marks: marks.map(markOf), notes })),
      notes: hasHandIns ? [SCORING, OWN_WORD] : [SCORING],
      head: REPLAY_HEAD,
    }),
  };
}

/** A file in which no level can be read is something else. */
function checkHandIn(pack: Pack): Pack {
  const [first] = pack.levels;
  if (pack.levels.every((level) => level instanceof InputError)) throw first;
  return pack;
}

function markOf({ task, games, wins, turns, score, failure, timedOut }: LevelMark): Mark {
  const record = `Won ${games > 1 ? `${wins} of ${games} games ` : ""}in ${rounded(turns ?? 0, 1)} turns`;
  const said =
    wins > 0 ? [`${record}${games > 1 ? " on average" : ""}${task.par === null ? "" : `; par is ${task.par}`}.`] : [];
  if (!failure) return { score, comment: said.join(""), failed: false };
  const { result, seed, actions, command } = failure;
  const comment = [...said, `${wins > 0 ? "One of the rest: " : ""}${resultWords(result)}`].join(" ");
  const details = actions.length > 0 ? () => replayOf({ ...task.level, seed }, actions) : undefined;
  return { score, comment, failed: true, timedOut, command, details };
}
