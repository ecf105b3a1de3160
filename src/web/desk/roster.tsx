// Who was found, and how far the marking has come with each.

import type { JSX } from "preact";
import { Sprite } from "../../board/art/sprite.tsx";
import { counted, printable } from "../../core/text.ts";
import { listedNameOf } from "../../grading/gradebook/names.ts";
import { isFull, outOf100, shareOf } from "../../grading/marks/class-marks.ts";
import type { Submission } from "../../grading/submissions/submission.ts";
import type { Desk } from "./desk.ts";
import { MENUS } from "./menus.ts";

const MOST_FILES_NAMED = 4;

export function Roster({ desk, submissions }: { desk: Desk; submissions: readonly Submission[] }): JSX.Element {
  const roll = desk.form?.roll ?? [];
  return (
    <section class="roster" aria-labelledby="roster-title">
      <h2 id="roster-title">Found {counted(submissions.length, "student")}</h2>
      {roll.length > 0 && (
        <ul class="roll" aria-label="Against the gradebook">
          {roll.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
      <ul class="students" aria-label="Students">
        {submissions.map((submission) => (
          <StudentCard key={submission.student} desk={desk} submission={submission} />
        ))}
      </ul>
    </section>
  );
}

function StudentCard({ desk: { marking, form }, submission }: { desk: Desk; submission: Submission }): JSX.Element {
  const { student, files, fault, account } = submission;
  const marks = marking?.students.get(submission);
  const share = marks && marking?.grader && shareOf(marking.grader, marks);
  const isAtWork = marking?.atWork.includes(student);
  const name = form?.gradebook ? listedNameOf(form.gradebook, submission) : student;
  const paths = files.slice(0, MOST_FILES_NAMED).map(({ path }) => path);
  return (
    <li class={isAtWork ? "at-work" : undefined}>
      <Sprite name={fault ? "bones" : isFull(share ?? 0) ? "hero-won" : isAtWork ? "hero-E" : "hero"} />
      <p>
        <bdi>{printable(name)}</bdi> {account?.isLate && <em>late</em>}
        <small class={fault && "fault"}>
          {printable(fault?.message ?? paths.join(", ") + (files.length > paths.length ? ", …" : ""))}
        </small>
      </p>
      {share !== undefined && <b>{outOf100(share)}%</b>}
    </li>
  );
}

/** This stands where the class will be. */
export function EmptyDesk({ isReading }: { isReading: boolean }): JSX.Element {
  return (
    <section class="empty" aria-label="The class">
      <div class="queue">
        {["hero-E", "little", "imp", "bad", "dragon", "gold"].map((name) => (
          <Sprite key={name} name={name} />
        ))}
      </div>
      <h2>{isReading ? "Reading…" : "Drop the class's work here"}</h2>
      <p>Leave the zip as it came, and drop the gradebook with it.</p>
      <table>
        <thead>
          <tr>
            <th scope="col">From</th>
            <th scope="col">The work</th>
            <th scope="col">The gradebook</th>
          </tr>
        </thead>
        <tbody>
          {Object.values(MENUS).map(({ name, workOut, gradebookOut }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{workOut}</td>
              <td>{gradebookOut}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
