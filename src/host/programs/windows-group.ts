// Windows has no groups of processes that Node can end together, so a program's descendants are looked up.

import { spawn, spawnSync } from "node:child_process";
import type { ProcessGroup, Start } from "./process-group.ts";

/** A line for each process: its number, its parent's, and when it started, in milliseconds as Date.now counts them. */
const LIST = `Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {
  '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds() }`;
const TOOL_OPTIONS = { encoding: "utf8", timeout: 10_000, windowsHide: true } as const;

export const startOnWindows: Start = (words, options): ProcessGroup => {
  const shell = typeof words === "string";
  const [program = "", ...rest] = shell ? [words] : words;
  const started = Date.now();
  let ended: number | undefined;
  let isKilled = false;
  const leader = spawn(program, rest, { ...options, shell, stdio: Array(4).fill("pipe") });
  leader.once("exit", () => {
    ended = Date.now();
  });
  return {
    leader,
    noteChildren: async () => {},
    async kill(): Promise<void> {
      if (isKilled || leader.pid === undefined) return;
      isKilled = true;
      const roots = ended === undefined ? [leader.pid] : orphansOf(leader.pid, started, ended);
      if (roots.length > 0)
        spawnSync("taskkill", [...roots.flatMap((id) => ["/pid", `${id}`]), "/t", "/f"], TOOL_OPTIONS);
      // If taskkill has failed, nobody must be left waiting for the leader.
      leader.kill();
    },
  };
};

/** A process keeps its dead parent's number. Numbers are reused, so it must have started in the parent's time too. */
function orphansOf(parent: number, from: number, to: number): number[] {
  const { stdout } = spawnSync("powershell", ["-NoProfile", "-NonInteractive", "-Command", LIST], TOOL_OPTIONS);
  return (stdout ?? "").split("\n").flatMap((line) => {
    const [id = 0, itsParent, started = 0] = line.split(" ").map(Number);
    return itsParent === parent && started >= from && started <= to ? id : [];
  });
}
