import { type Gradebook, percentOf } from "./gradebook.ts";
import { Html, html } from "./markup.ts";
import type { Assets } from "./page.ts";

/** A page for each student, with their own results alone. */
export function* toFeedback(book: Gradebook, assets: Assets): Generator<{ path: string; text: string }> {
  for (const [index, student] of book.students.entries()) {
    const remarks = student.marks.map(({ feedback }) => html`<p>${feedback.comment}</p>`);
    const page = html`<!doctype html>${new Html(assets.head)}<h1>${percentOf(book, student).toFixed(0)}%</h1>${remarks}`;
    yield { path: student.submission.account?.feedbackPath ?? `${index + 1}.html`, text: page.text };
  }
}
