// The files that `goldmaze grade` writes, as downloads.

import ASSETS from "virtual:report-assets";
import { fillRegister } from "../../grading/gradebook/fill.ts";
import { asListed } from "../../grading/gradebook/names.ts";
import type { ClassMarks } from "../../grading/marks/class-marks.ts";
import { toCsv } from "../../grading/marks/csv.ts";
import { toFeedback } from "../../grading/marks/feedback.ts";
import { toJsonLines } from "../../grading/marks/json.ts";
import { toPage } from "../../grading/marks/page.ts";
import { zipPages } from "../../grading/marks/sealed-pages.ts";
import { stemOf } from "../../grading/submissions/paths.ts";
import { download } from "../transfer.ts";
import type { GradebookForm } from "./gradebook-form.ts";

type Parts<Part> = Iterable<Part> | AsyncIterable<Part>;

export interface Output<Part = string | Uint8Array> {
  readonly name: string;
  /** This says why it cannot be had now. */
  readonly obstacle?: string | undefined;
  write(): Parts<Part>;
}

export interface Outputs {
  readonly gradebook: Output | undefined;
  readonly feedback: Output;
  readonly report: Output<string>;
  readonly table: Output;
  readonly json: Output;
}

/** An unfinished run gives nothing that could be uploaded or handed back, and the names of its files say "partial". */
export function outputsOf(marks: ClassMarks, id: string, form: GradebookForm | undefined): Outputs {
  const book = form?.gradebook ? asListed(marks, form.gradebook) : marks;
  const unfinished = book.isPartial ? "Finish the marking first." : undefined;
  const filled = form?.register && !unfinished ? fillRegister(form.register, book) : undefined;
  const notices = [...book.notices, ...(filled?.notes ?? [])];
  const nameFor = (what: string, ending: string): string =>
    `${stemOf(id)}-${what}${book.isPartial ? ".partial" : ""}.${ending}`;
  return {
    gradebook: form && {
      name: form.name.replace(/(\.\w+)?$/, "-filled$&"),
      obstacle: unfinished ?? (filled ? undefined : form.problem),
      write: () => (filled ? [filled.file] : []),
    },
    feedback: {
      name: nameFor("feedback", "zip"),
      obstacle: unfinished,
      write: () => zipPages(toFeedback(book, ASSETS)),
    },
    report: { name: nameFor("report", "html"), write: () => toPage({ ...book, notices }, ASSETS) },
    table: { name: nameFor("marks", "csv"), write: () => [toCsv(book)] },
    json: { name: nameFor("marks", "jsonl"), write: () => [toJsonLines(book)] },
  };
}

/** Each part goes to the browser as it is made, so a large class is never all in the page's memory. */
export async function downloadOutput({ name, write }: Output): Promise<void> {
  const parts: Blob[] = [];
  for await (const part of write()) parts.push(new Blob([part.slice()]));
  download(name, new Blob(parts), "application/octet-stream");
}
