// What every kind of sandbox does. docs/sandbox.md says what each of them promises.

import type { Command } from "../programs/process-group.ts";
import type { Room } from "../programs/room.ts";
import type { Sight } from "./sight.ts";

export interface Sandbox {
  /** What the teacher is told once, if it is used. */
  readonly notice?: string;
  /** Where rooms are made, if the usual temporary folder will not do. */
  readonly roomsFolder?: string;
  /** Throws an Unavailable if it cannot keep its promises. */
  enclose(command: ListedCommand, room: Room, sight: Sight): Promise<Cell>;
}

/** No shell has to read it. */
export interface ListedCommand extends Command {
  readonly words: readonly string[];
}

/** A sandbox round one program. */
export interface Cell {
  readonly command: ListedCommand;
  /** The program's processes, from the one that we started. */
  processes(leader: number): number[];
  /** Where it can write to a real disk. */
  writablePaths(): string[];
  /** Puts right the paths that the sandbox has changed, in what the program writes. */
  rewrite?(text: string): string;
  /** For when the program has ended. */
  close?(): Promise<void>;
}

/** What a program may use, with all its children. `tasks` are processes and threads. */
export const ALLOWED = { bytesOfMemory: 2 ** 31, bytesOfFiles: 2 ** 28, tasks: 256 };

/** The shell's words that hold what it starts to a size of file, which it counts in blocks. */
export const LIMIT_FILES = `ulimit -f ${ALLOWED.bytesOfFiles / 512}`;
/** Shells differ in the letter. It binds no process of root's. */
export const LIMIT_TASKS = `{ ulimit -u ${ALLOWED.tasks} || ulimit -p ${ALLOWED.tasks}; } 2>/dev/null`;

/** The words that have a shell take those steps, and then become the command that follows. */
export function after(...steps: string[]): string[] {
  return ["/bin/sh", "-c", [...steps, 'exec "$@"'].join(" && "), "sh"];
}
