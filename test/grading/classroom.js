import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { CLI } from "../../scripts/serve.js";
import { ENV } from "../env.js";

/** One folder for a file's tests, and a `goldmaze` that runs there without blocking, so that they can wait together. */
export function classroom() {
  const folder = mkdtempSync(join(tmpdir(), "goldmaze bots "));
  afterAll(() => rmSync(folder, { recursive: true }));

  function save(name, text, options) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, options);
    return name;
  }

  /** `words` are as a shell takes them. */
  function goldmaze(words, env = {}) {
    const script = `exec "${process.execPath}" "${CLI}" ${words}`;
    const options = { cwd: folder, env: { ...ENV, GOLDMAZE_HOME: join(folder, ".goldmaze"), ...env }, maxBuffer: 1e8 };
    let child;
    const ended = new Promise((resolve) => {
      child = execFile("/bin/sh", ["-c", script], options, (error, stdout, stderr) =>
        resolve({ status: error?.signal ?? error?.code ?? 0, stdout, stderr }),
      );
    });
    return Object.assign(ended, { child });
  }

  async function json(words, env) {
    const run = await goldmaze(`${words} --json`, env);
    const rows = run.stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
    return { ...run, rows, report: rows[0] };
  }

  const sim = (words, env) => json(`sim ${words} --seed 1`, env);
  return { folder, save, goldmaze, json, sim, read: (name) => readFileSync(join(folder, name), "utf8") };
}
