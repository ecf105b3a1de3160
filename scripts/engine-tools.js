// Makes sure that there is a Firefox and a WebKit to test in. It installs what it can, and otherwise says what to run.

import { spawnSync } from "node:child_process";
import { findFirefox, findWebKitDriver, SYSTEM_PYTHON } from "./engines.js";
import { aptInstall, onPath } from "./tools.js";

const hasBindings = () =>
  spawnSync(SYSTEM_PYTHON, ["-c", "import gi; gi.require_version('WebKit2', '4.1')"]).status === 0;
const missing = () =>
  [
    !findFirefox() && "firefox-esr",
    !findWebKitDriver() && "webkit2gtk-driver",
    !hasBindings() && "python3-gi gir1.2-webkit2-4.1",
    !(onPath("xvfb-run") && onPath("xauth")) && "xvfb xauth",
  ].filter(Boolean);

aptInstall(missing());

if (missing().length > 0) {
  console.error("These tests need Linux, with Firefox and WebKitGTK. On Debian run this, then the tests again:");
  console.error(`  sudo apt-get install ${missing().join(" ")}`);
  process.exit(1);
}
