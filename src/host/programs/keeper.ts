import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/** A shell that outlives us, so that what we changed on this machine is undone however we end. */
export interface Keeper {
  /** The first that its script prints. */
  said(): Promise<string>;
  /** Has it undo now. Until then, it does not keep this process from ending. */
  undo(): Promise<void>;
}

/** Its input closes with no line if we die. The programs that we ran are then being ended, which takes a moment. */
const WAIT = "read -r _ || sleep 1";

/** Both scripts are given `words` as their arguments. */
export function startKeeper(
  scripts: { readonly first?: string; readonly undo: string },
  words: readonly string[],
): Keeper {
  const script = ["trap '' PIPE", scripts.first ?? "", WAIT, scripts.undo].join("\n");
  const shell = spawn("/bin/sh", ["-c", script, "sh", ...words], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
  });
  const ended = new Promise<void>((resolve) => shell.on("exit", () => resolve()).on("error", () => resolve()));
  const output = shell.stdout.setEncoding("utf8") as Socket;
  shell.stdin.on("error", () => {});
  for (const handle of [shell, shell.stdin as Socket, output]) handle.unref();
  return {
    said: () =>
      new Promise((resolve) =>
        output
          .ref()
          .once("data", resolve)
          .once("close", () => resolve("")),
      ),
    undo(): Promise<void> {
      shell.ref();
      shell.stdin.end("\n");
      return ended;
    },
  };
}
