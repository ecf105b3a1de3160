import type { Likeness } from "../marks/class-marks.ts";
import { sourcesAmong } from "../submissions/kinds.ts";
import { alikePrograms, type PublicWork, type TitledProgram } from "./alike-programs.ts";
import { type Entrant, samePlay } from "./same-play.ts";

export type { PublicWork };

/** The groups whose programs or lines of play are alike, as docs/copies.md tells. Their order is that of the names. */
export async function findCopies(students: readonly Entrant[], known: PublicWork): Promise<Likeness[]> {
  const byName = students.toSorted((one, other) => (one.submission.student < other.submission.student ? -1 : 1));
  const programs: TitledProgram[] = [];
  for (const { submission } of byName) {
    programs.push({ title: submission.student, sources: await sourcesAmong(submission.files) });
  }
  return [...alikePrograms(programs, known), ...samePlay(byName)];
}
