// Ends `npm test` by saying what it could not run here. With GOLDMAZE_NO_SKIP set, that is a failure.

import { findPython, hasJava, onPath } from "./tools.js";

const skipped = [
  !onPath("tmux") && "the tests of the full-screen terminal, which need tmux. On Windows, run them under WSL.",
  !hasJava() && "the tests of Java bots, which need a Java Development Kit.",
  !findPython() &&
    "ruff, mypy and the Python package's tests. Their tools need micromamba, or Python 3.10 or later with pip and venv.",
].filter(Boolean);

for (const what of skipped) console.error(`SKIPPED: ${what}`);
if (skipped.length > 0 && process.env.GOLDMAZE_NO_SKIP) process.exitCode = 1;
