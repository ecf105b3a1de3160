// The tests start over a thousand programs. This environment spares each the work that a short run does not need.

import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { onPath } from "../scripts/tools.js";

/** A shim such as pyenv's takes several times as long to start as the Python behind it. */
function pathPastShim() {
  const shim = onPath("python3");
  const real =
    shim && spawnSync(shim, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim();
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => (real && folder === dirname(shim) ? [dirname(real), folder] : folder))
    .join(delimiter);
}

/** Node parses any extra certificates as it starts, which can double its time. */
export const ENV = { ...process.env, PATH: pathPastShim(), NODE_EXTRA_CA_CERTS: "" };
