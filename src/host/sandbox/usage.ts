// The limits that the system holds each process to alone, or not at all, and that we so have to watch.

import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { numbersIn } from "../programs/core-waits.ts";
import { ALLOWED, type Cell } from "./sandbox.ts";

const MB = 2 ** 20;

/** What a program has too much of, if anything. `ownBytes` is the size of the files that it came with. */
export async function findExcess(cell: Cell, leader: number, ownBytes: number): Promise<string | undefined> {
  const processes = cell.processes(leader);
  // The sandbox has a few processes of its own.
  if (processes.length > 2 * ALLOWED.tasks) return `The program started more than ${ALLOWED.tasks} processes.`;
  if (holdsTooMuchMemory(processes)) return "The program ran out of memory.";
  if ((await bytesAt(cell.writablePaths())) <= ownBytes + ALLOWED.bytesOfFiles) return undefined;
  return `The program wrote more than ${ALLOWED.bytesOfFiles / MB} MB of files.`;
}

/** A process and its descendants, on Linux. */
export function familyOf(id: number): number[] {
  const threads = unlessGone(() => readdirSync(`/proc/${id}/task`)) ?? [];
  const children = threads.flatMap((thread) => numbersIn(about(id, `task/${thread}/children`)));
  return [id, ...children.flatMap(familyOf)];
}

/** On Linux. */
export function processesOfUser(user: number): number[] {
  const owner = new RegExp(`^Uid:\\s+${user}\\s`, "m");
  return numbersIn(readdirSync("/proc").join()).filter((id) => owner.test(about(id, "status")));
}

/** Where there is no /proc. */
export function groupOf(leader: number): number[] {
  return numbersIn(unlessGone(() => execFileSync("pgrep", ["-g", String(leader)], { encoding: "utf8" })) ?? "");
}

function holdsTooMuchMemory(processes: readonly number[]): boolean {
  if (process.platform !== "linux") {
    const sizes = unlessGone(() => execFileSync("ps", ["-o", "rss=", "-p", processes.join()], { encoding: "utf8" }));
    return 1024 * sum(numbersIn(sizes ?? "")) > ALLOWED.bytesOfMemory;
  }
  const room = ALLOWED.bytesOfMemory - bytesOfNamelessFiles(processes);
  const held = (id: number): number => bytesIn(about(id, "status"), /^(?:RssAnon|RssShmem|VmSwap):.*/gm);
  // Forked processes share most of their memory. Counting that only once is slow, so it is a second opinion.
  const share = (id: number): number => bytesIn(about(id, "smaps_rollup"), /^(?:Pss|SwapPss):.*/gm) || held(id);
  return sum(processes.map(held)) > room && sum(processes.map(share)) > room;
}

/** A file that is open but has no name takes room that neither a process nor a folder shows. */
function bytesOfNamelessFiles(processes: readonly number[]): number {
  const sizes = new Map<number, number>();
  for (const id of processes) {
    for (const descriptor of unlessGone(() => readdirSync(`/proc/${id}/fd`)) ?? []) {
      const file = unlessGone(() => statSync(`/proc/${id}/fd/${descriptor}`));
      if (file?.nlink === 0) sizes.set(file.ino, file.blocks * 512);
    }
  }
  return sum([...sizes.values()]);
}

async function bytesAt(paths: readonly string[]): Promise<number> {
  if (paths.length === 0) return 0;
  // A file that goes while it is counted is an error to du, which still gives the total.
  const sizes = await new Promise<string>((resolve) =>
    execFile("/usr/bin/du", ["-sk", ...paths], (_, out) => resolve(out)),
  );
  return bytesIn(sizes, /^\d+(?=\t)/gm);
}

/** Adds up the kilobytes in those parts of a text. */
function bytesIn(text: string, parts: RegExp): number {
  return 1024 * sum(numbersIn(text.match(parts)?.join() ?? ""));
}

function about(id: number, file: string): string {
  return unlessGone(() => readFileSync(`/proc/${id}/${file}`, "utf8")) ?? "";
}

/** A process may end at any moment. */
function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
