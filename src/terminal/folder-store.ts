import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";
import { Progress } from "../ui/progress/progress.ts";
import type { Store } from "../ui/progress/vault.ts";

export const HOME = process.env.GOLDMAZE_HOME || envPaths("goldmaze", { suffix: "" }).data;

function fileFor(key: string): string {
  return join(HOME, `${key}.json`);
}

/** One file an entry. Each is written beside its place and then renamed, so a kill leaves the old one or the new. */
const folder: Store = {
  keys: () => (existsSync(HOME) ? readdirSync(HOME) : []).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []),
  read: (key) => (existsSync(fileFor(key)) ? readFileSync(fileFor(key), "utf8") : null),
  write(key, text): void {
    mkdirSync(HOME, { recursive: true });
    writeFileAtomic.sync(fileFor(key), text);
  },
  remove: (key) => rmSync(fileFor(key), { force: true }),
  rename: (key, to) => renameSync(fileFor(key), fileFor(to)),
};

const nowhere: Store = {
  keys: () => [],
  read: () => null,
  write: () => undefined,
  remove: () => undefined,
  rename: () => undefined,
};

export function openProgress(saving = true): Progress {
  return new Progress(saving ? folder : nowhere, () => new Date());
}
