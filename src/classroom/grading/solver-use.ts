// Whether a bot's source reaches for the built-in solver. It reads text, so it notes the plain cases and proves nothing.

import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const SOLVER = String.raw`\b(?:solve|hint|BOTS)\b`;
const LIBRARY = `["'][^"'\n]*(?:goldmaze|dist/index)[^"'\n]*["']`;
const BY_NAME = new RegExp(
  String.raw`\{[^{}]*${SOLVER}[^{}]*\}\s*(?:from|=\s*(?:await\s+import|require)\s*\()\s*${LIBRARY}`,
);
const AS_A_WHOLE = new RegExp(
  String.raw`\b(\w+)\s*(?:from|=\s*(?:await\s+import|require)\s*\()\s*${LIBRARY}[\s\S]*\b\1\.${SOLVER}`,
);
const FROM_PYTHON = new RegExp(String.raw`from\s+goldmaze\S*\s+import\b.*${SOLVER}|\bgoldmaze\.${SOLVER}`);
const AS_A_COMMAND = new RegExp(String.raw`["'\x60](?:npx )?goldmaze["',\s]+${SOLVER}`);

const NEIGHBOUR = /["'](\.\.?\/[^"'\n]+)["']|^[ \t]*(?:from|import) +(\w+)/gm;
const COMMENT_LINE = /^[ \t]*(\/\/|#).*/gm;
const LARGEST_SOURCE = 200_000;

/** Follows the file's imports of the files beside it. */
export function usesSolver(file: string): boolean {
  const files = new Set([resolve(file)]);
  for (const each of files) {
    const source = sourceOf(each).replace(COMMENT_LINE, "");
    if ([BY_NAME, AS_A_WHOLE, FROM_PYTHON, AS_A_COMMAND].some((pattern) => pattern.test(source))) return true;
    for (const [, path, pythonModule] of source.matchAll(NEIGHBOUR)) {
      files.add(join(dirname(each), path ?? `${pythonModule}.py`));
    }
  }
  return false;
}

function sourceOf(file: string): string {
  try {
    const found = statSync(file);
    return found.isFile() && found.size <= LARGEST_SOURCE ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}
