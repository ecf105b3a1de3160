// Makes sure that the tests have a browser, tmux, Java and the sandbox. It installs what it can, and otherwise says what to run.

import { spawnSync } from "node:child_process";
import { findChromium, findShell } from "./chromium.js";
import { aptInstall, hasJava, IS_WINDOWS, onPath } from "./tools.js";

// Windows has no tmux, so there the tests that need it are skipped.
const missing = () => [!findChromium() && "chromium", !onPath("tmux") && !IS_WINDOWS && "tmux"].filter(Boolean);

const wanted = [...missing(), ...(hasJava() ? [] : ["default-jdk-headless"])];
// The shell only saves time and not every system offers it, so it is asked for apart.
aptInstall(
  [wanted.join(" "), !onPath("bwrap") && "bubblewrap", !findShell() && "chromium-headless-shell"].filter(Boolean),
);
if (!findChromium()) spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" });

if (missing().length > 0) {
  const installer = process.platform === "darwin" ? "brew install" : "sudo apt-get install";
  console.error(`The tests need ${missing().join(" and ")}. Run this, then npm test again:`);
  console.error(`  ${installer} ${missing().join(" ")}`);
  process.exit(1);
}
