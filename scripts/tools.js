// The programs that some tests need, and where they are.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const IS_WINDOWS = process.platform === "win32";

/** One more than the cores, since many tests spend their time waiting. */
export const WORKERS = Math.min(availableParallelism() + 1, 8);

export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.map((name) => (IS_WINDOWS ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}

/** Each order is some packages, and may fail by itself. It does nothing but as root on Debian. */
export function aptInstall(orders) {
  if (orders.length === 0 || process.getuid?.() !== 0 || !onPath("apt-get")) return;
  const installs = orders.map((packages) => `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);
  spawnSync(["apt-get update -qq", ...installs].join("; "), { shell: true, stdio: "inherit" });
}

/** On macOS the command is there even when Java is not. */
export function hasJava() {
  return spawnSync("javac", ["-version"]).status === 0;
}

/** Some systems forbid the namespaces that it needs. */
export function hasBubblewrap() {
  return (
    spawnSync("bwrap", ["--unshare-net", "--unshare-pid", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status ===
    0
  );
}

export const PYTHON_TOOLS = fileURLToPath(new URL("../.python-tools", import.meta.url));

/** The Python that has Gymnasium, pytest, ruff and mypy, if it has been set up. */
export function findPython() {
  return ["bin/python", "Scripts/python.exe", "python.exe"]
    .map((file) => join(PYTHON_TOOLS, file))
    .find((path) => existsSync(path));
}
