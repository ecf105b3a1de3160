// The files of a submission in which its functions may be.

import { isHosted, languageOf } from "../programs/languages.ts";
import { type Source, sourcesOf } from "../programs/sources.ts";
import { wrongKind } from "../programs/wrong-kind.ts";
import type { Upload } from "../submissions/submission.ts";

/** Installed packages, and what editors and systems keep for themselves. */
const NOT_THE_STUDENTS = /(^|\/)(\.|(node_modules|site-packages|__MACOSX)\/)/;

export async function homeworkSources(files: readonly Upload[]): Promise<Source[]> {
  const sources = await sourcesOf({ files: files.filter(({ path }) => !NOT_THE_STUDENTS.test(path)) });
  return sources.filter(({ path, cells }) => cells || isHosted(path));
}

export function isPython({ path }: Source): boolean {
  return languageOf(path) !== "javascript";
}

/** Whether it may ask if it is the file that was started. */
export function hasMainBlock({ text }: Source): boolean {
  return /__main__|require\.main|import\.meta|process\.argv/.test(text);
}

export function whyNoSource(files: readonly Upload[]): string {
  const advice = files.map(({ path }) => wrongKind(path)).find(Boolean);
  return advice ?? "What was handed in is neither Python nor JavaScript. Hand in a .py, .ipynb, .js or .ts file.";
}
