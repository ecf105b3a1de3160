// Makes sure that the tests have a browser and tmux. It installs what it can, and otherwise says what to run.

import { spawnSync } from "node:child_process";
import { findChromium, findShell } from "./chromium.js";
import { hasJava, IS_WINDOWS, onPath } from "./tools.js";

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" });
// Windows has no tmux, so there the tests that need it are skipped.
const missing = () => [!findChromium() && "chromium", !onPath("tmux") && !IS_WINDOWS && "tmux"].filter(Boolean);

const wanted = [...missing(), ...(hasJava() ? [] : ["default-jdk-headless"])];
// The shell only saves time and not every system offers it, so it is asked for apart.
const orders = [wanted.join(" "), !findShell() && "chromium-headless-shell"].filter(Boolean);
if (orders.length > 0 && process.getuid?.() === 0 && onPath("apt-get")) {
  run("apt-get update -qq");
  for (const packages of orders) run(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);
}
if (!findChromium()) run("npx playwright install chromium");

if (missing().length > 0) {
  const installer = process.platform === "darwin" ? "brew install" : "sudo apt-get install";
  console.error(`The tests need ${missing().join(" and ")}. Run this, then npm test again:`);
  console.error(`  ${installer} ${missing().join(" ")}`);
  process.exit(1);
}
