// Installs a folder's dependencies unless they are already those of its lock file.

import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2] ?? ".";
const [installed, locked] = ["node_modules/.package-lock.json", "package-lock.json"].map((file) => join(folder, file));

if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(locked).mtimeMs) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: "inherit" });
}
