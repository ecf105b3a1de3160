// Makes sure that the tests have a browser and tmux. It installs what it can, and otherwise says what to run.

import { spawnSync } from "node:child_process";
import { findChromium, onPath } from "./chromium.js";

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" });
const missing = () => [...(findChromium() ? [] : ["chromium"]), ...(onPath("tmux") ? [] : ["tmux"])];

if (missing().length > 0 && process.getuid?.() === 0 && onPath("apt-get")) {
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${missing().join(" ")}`);
}
if (!findChromium()) run("npx playwright install chromium");

if (missing().length > 0) {
  const installer = process.platform === "darwin" ? "brew install" : "sudo apt-get install";
  console.error(`The tests need ${missing().join(" and ")}. Run this, then npm test again:`);
  console.error(`  ${installer} ${missing().join(" ")}`);
  process.exit(1);
}
