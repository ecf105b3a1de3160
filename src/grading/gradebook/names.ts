// A download calls a student "brownben", and the teacher knows them from the gradebook as "Brown, Ben".

import type { ClassMarks, Likeness } from "../marks/class-marks.ts";
import { tellApart } from "../submissions/students.ts";
import type { Submission } from "../submissions/submission.ts";
import type { Enrolment } from "./layout.ts";
import type { Gradebook } from "./register.ts";

/** Namesakes are told apart by their rows, as a spreadsheet numbers them. */
export function nameOf({ sheet, layout }: Gradebook, { row, name }: Enrolment): string {
  const hasNamesake = layout.enrolments.some((other) => other.name === name && other.row !== row);
  return hasNamesake ? `${name} in row ${sheet.rows.indexOf(row) + 1}` : name;
}

/** A group's work keeps the name that it came with, as does work whose owner is not known. */
export function listedNameOf(gradebook: Gradebook, submission: Submission): string {
  const [owner] = gradebook.owners.get(submission)?.isGroup ? [] : ownersOf(gradebook, submission);
  return owner?.isNamed ? nameOf(gradebook, owner) : submission.student;
}

/** Work that could be several students' is nobody's. */
function ownersOf({ owners }: Gradebook, submission: Submission): readonly Enrolment[] {
  const { enrolments = [], isGroup } = owners.get(submission) ?? {};
  return isGroup || enrolments.length === 1 ? enrolments : [];
}

/** Gives the same marks under the gradebook's names, with those whom it calls late. */
export function asListed(book: ClassMarks, gradebook: Gradebook): ClassMarks {
  const submissions = [...gradebook.owners.keys()];
  const listed = tellApart(
    submissions.map((each) => ({ ...each, student: listedNameOf(gradebook, each), detail: each.student })),
  );
  const names = new Map(submissions.map(({ student }, nth) => [student, listed[nth]?.student]));
  const rename = (name: string): string => names.get(name) ?? name;

  function renameWork<Work extends { readonly submission: Submission }>(work: Work): Work {
    const { student } = work.submission;
    return { ...work, submission: { ...work.submission, student: rename(student), foundAs: student } };
  }
  function renameGroup({ students, summary, evidence }: Likeness): Likeness {
    const passages = evidence.map(({ author, like, text }) => ({ author: rename(author), like: rename(like), text }));
    return { students: students.map(rename), summary, evidence: passages };
  }
  const isLate = (submission: Submission): boolean =>
    book.late.includes(submission.student) || ownersOf(gradebook, submission).some((owner) => owner.isLate);
  return {
    ...book,
    students: book.students.map(renameWork),
    unmarked: book.unmarked.map(renameWork),
    copies: book.copies.map(renameGroup),
    late: submissions.filter(isLate).map(({ student }) => rename(student)),
  };
}
