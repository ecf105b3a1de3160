// Linux: the program gets a file system, a network and a list of processes of its own.

import { mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { defined } from "../../core/errors.ts";
import type { Room } from "../programs/room.ts";
import { ALLOWED, after, type Cell, LIMIT_FILES, LIMIT_TASKS, type Sandbox } from "./sandbox.ts";
import { changesIn, isShown, isWithin, type Sight } from "./sight.ts";
import { familyOf } from "./usage.ts";
import { borrowUser, IS_ROOT } from "./users.ts";

const APART = [
  "--unshare-net",
  "--unshare-pid",
  "--unshare-ipc",
  "--unshare-uts",
  "--new-session",
  "--die-with-parent",
];
/** Root keeps just what it takes to become another user. */
const AS_ROOT = ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"];
/** In a namespace of its own making, a program could mount as much memory as it liked. */
const NO_NAMESPACES = ["--unshare-user", "--disable-userns"];
/** Where the room is seen while it is copied into memory. */
const ORIGINAL = "/run/original";

/** From version 0.8 it can give a program folders of a fixed size in memory. Before, they are on disk, and watched. */
export function bubblewrap(program: string, isRecent: boolean): Sandbox {
  return {
    async enclose(command, room, sight): Promise<Cell> {
      const { first, last, steps } = isRecent ? foldersInMemory(room) : foldersOnDisk(room);
      const user = IS_ROOT ? borrowUser(room) : undefined;
      const words = [
        ...[program, ...APART, ...(user ? AS_ROOT : isRecent ? NO_NAMESPACES : [])],
        ...["--proc", "/proc", "--dev", "/dev", ...first, ...mountsFor(sight, last), "--chdir", "/", "--"],
        ...(user?.words ?? []),
        ...after(LIMIT_FILES, LIMIT_TASKS, 'cd "$1"', ...steps, 'cd "$2"', "shift 2"),
        ...[room.folder, defined(command.cwd), ...command.words],
      ];
      return {
        command: { ...command, words, cwd: "/" },
        processes: familyOf,
        writablePaths: () => (isRecent ? [] : [room.folder]),
        close: async () => user?.giveBack(),
      };
    },
  };
}

/** The folders that a program can write in. An interpreter may lie under /tmp, so those come first. */
interface Writable {
  readonly first: readonly string[];
  readonly last: readonly string[];
  readonly steps: readonly string[];
}

function foldersInMemory({ folder, size }: Room): Writable {
  const inMemory = (path: string, used = 0): string[] => {
    return ["--perms", "1777", "--size", String(used + ALLOWED.bytesOfFiles), "--tmpfs", path];
  };
  return {
    first: [...inMemory("/tmp"), ...inMemory("/dev/shm")],
    last: [...wayTo(folder), ...inMemory(folder, size), ...wayTo(ORIGINAL), "--ro-bind", folder, ORIGINAL],
    steps: [`cp -R ${ORIGINAL}/* .`],
  };
}

function foldersOnDisk({ folder, scratch }: Room): Writable {
  const shared = join(folder, "shm");
  mkdirSync(shared);
  return {
    first: ["--bind", scratch, "/tmp", "--bind", shared, "/dev/shm"],
    last: [...wayTo(folder), "--bind", folder, folder],
    steps: [],
  };
}

function mountsFor({ layers, links }: Sight, room: readonly string[]): string[] {
  const mounts: string[] = [];
  const emptyFolders = ["/", "/dev"];
  for (const { path, isShown } of changesIn(layers)) {
    const isCovered = !isShown && statSync(path).isDirectory();
    mounts.push(...wayTo(path), ...(isCovered ? ["--tmpfs", path] : ["--ro-bind", isShown ? path : "/dev/null", path]));
    if (isCovered) emptyFolders.push(path);
  }
  for (const [index, { path, target }] of links.entries()) {
    const isThere = isShown(path, layers) || links.slice(0, index).some((outer) => isWithin(path, outer.path));
    if (!isThere) mounts.push(...wayTo(path), "--symlink", target, path);
  }
  // An empty folder is in memory, which a program could fill.
  return [...mounts, ...room, ...emptyFolders.flatMap((path) => ["--remount-ro", path])];
}

/** Left to itself, bubblewrap makes the folders on the way to a mount such that no other user can enter them. */
function wayTo(path: string): string[] {
  return ["--dir", dirname(path)];
}
