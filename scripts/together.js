// Runs its arguments as commands at the same time, and fails if any does. Downloads leave the cores free for a build.

import { spawn } from "node:child_process";
import { once } from "node:events";

const run = (command) => once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
const endings = await Promise.all(process.argv.slice(2).map(run));
if (endings.some(([status]) => status !== 0)) process.exitCode = 1;
