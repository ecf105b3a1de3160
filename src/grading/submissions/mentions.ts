// Which of the files beside a program it names.

import { languageOf } from "../programs/languages.ts";
import type { Source } from "../programs/sources.ts";
import { nameOf, stemOf } from "./paths.ts";

const QUOTED = /(?<=["'`])[^"'`\n]{1,200}(?=["'`])/g;
const PYTHON_IMPORT = /(^[ \t]*|; )(from|import) .*/gm;
const WORD = /[\p{L}\p{N}_]+/gu;
const FILE_NAME = /[\p{L}\p{N}_.-]+/gu;

/** Gives a test of whether the sources name a file or folder: in an import, or as part of a path in quotes. */
export function mentionsIn(sources: readonly Source[]): (path: string) => boolean {
  const names = new Set(sources.flatMap(namesMentionedIn));
  return (path) => names.has(nameOf(path)) || (languageOf(path) !== undefined && names.has(stemOf(path)));
}

function namesMentionedIn({ path, text }: Source): string[] {
  const find = (pattern: RegExp, within = text): string[] => within.normalize().match(pattern) ?? [];
  const quoted = find(QUOTED).flatMap((each) => each.split(/[/\\]/));
  switch (languageOf(path.replace(/\.ipynb$/i, ".py"))) {
    case "python":
      return [...quoted, ...find(WORD, find(PYTHON_IMPORT).join(" "))];
    case "javascript":
      // TypeScript imports "./way.js" to get way.ts.
      return [...quoted, ...quoted.filter(languageOf).map(stemOf)];
    case "java":
      return [...quoted, ...find(WORD).filter((word) => /^\p{Lu}/u.test(word))];
    default:
      return [...quoted, ...find(FILE_NAME)];
  }
}
