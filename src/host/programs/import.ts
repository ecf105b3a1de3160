import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { placeInStack } from "./blame.ts";

const HOOKS = new URL("./import-hooks.js", import.meta.url).href;

/** Runs a student's JavaScript or TypeScript in this process, and gives its exports. */
export async function importFile(file: string): Promise<Record<string, unknown>> {
  const url = pathToFileURL(file).href;
  // The hooks take a thread and a tenth of a second, which a lone JavaScript file can do without.
  if (/ts$/i.test(file) || /\b(import|from)\b/.test(readFileSync(file, "utf8"))) register(HOOKS);
  try {
    return await import(url);
  } catch (error) {
    if (error instanceof SyntaxError && !placeInStack(String(error.stack))) error.stack = uncaughtReport(url);
    throw error;
  }
}

/** Node tells where an ES module's syntax is bad only as it dies of it, which is before any of the code has run. */
function uncaughtReport(url: string): string {
  const script = `require("node:module").register(${JSON.stringify(HOOKS)}); import(${JSON.stringify(url)})`;
  return spawnSync(process.execPath, ["--eval", script], { encoding: "utf8" }).stderr;
}
