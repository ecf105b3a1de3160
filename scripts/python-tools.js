// Sets up Gymnasium, pytest, ruff and mypy in an ignored folder, unless they are already those of the list.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findPython, onPath, PYTHON_TOOLS } from "./tools.js";

const WANTED = "python/test-tools.txt";
const INSTALLED = join(PYTHON_TOOLS, "installed.txt");

const run = (program, ...words) => program && spawnSync(program, words, { stdio: "inherit" }).status === 0;
const clear = () => rmSync(PYTHON_TOOLS, { recursive: true, force: true });

const byMicromamba = () =>
  run(onPath("micromamba"), "create", "--quiet", "--yes", "-p", PYTHON_TOOLS, "-c", "conda-forge", "--file", WANTED);
const byPip = () =>
  run(onPath("py", "python3", "python"), "-m", "venv", PYTHON_TOOLS) &&
  run(findPython(), "-m", "pip", "install", "--quiet", "--retries", "1", "--requirement", WANTED);

function setUp() {
  console.error("Setting up the Python tools in .python-tools");
  for (const install of [byMicromamba, byPip]) {
    clear();
    if (install()) return copyFileSync(WANTED, INSTALLED);
  }
  clear();
}

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(WANTED))) setUp();
