// Running a student's program in a fresh copy of their files.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defined } from "../../core/errors.ts";
import { languageOf } from "../../grading/programs/languages.ts";
import type { Launch, Launcher } from "../../grading/programs/program.ts";
import { java, node, ownProgram, python } from "./interpreters.ts";
import { Process } from "./process.ts";
import type { Command } from "./process-group.ts";

export interface Launching {
  readonly isSandboxed: boolean;
  /** What no program may read or write, wherever it lies. */
  readonly teachersFiles: readonly string[];
  /** Asked where there is no sandbox: may the program run without one? Left out, it may not. */
  readonly mayRunBare?: (() => Promise<boolean>) | undefined;
  /** For what the teacher is told once. */
  notify(notice: string): void;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function createLauncher(_launching: Launching): Launcher {
  return async (launch) => {
    const folder = mkdtempSync(join(tmpdir(), "goldmaze-"));
    for (const file of launch.files) {
      mkdirSync(dirname(join(folder, file.path)), { recursive: true });
      writeFileSync(join(folder, file.path), await file.read(), { mode: 0o755 });
    }
    const main = join(folder, launch.main);
    const usesChannel = languageOf(main) === "javascript";
    const program = new Process(launch.main, { ...commandFor(main, launch), cwd: dirname(main) }, { usesChannel });
    void program.ended.then(() => rmSync(folder, { recursive: true, force: true }));
    return program;
  };
}

function commandFor(main: string, { role }: Launch): Command {
  const language = languageOf(main);
  if (language === "python") return python(here(`../../../python/hosts/${role}.py`), basename(main));
  if (language === "javascript") return node(here(`../hosts/${role}.js`), basename(main));
  return language === "java" ? java(basename(main)) : defined(ownProgram(main));
}
