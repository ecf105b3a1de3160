// Another user cannot get at an interpreter in root's home, and opening that would show all the rest.
// So what a program needs from a closed folder is linked, or else copied, into a folder that is open.

import { execFile } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { startKeeper } from "../programs/keeper.ts";
import type { ListedCommand } from "./sandbox.ts";
import { isWithin, realPaths, type Sight, systemPaths } from "./sight.ts";

const COPY = 'umask 22; mkdir -p "$(dirname "$2")"; cp -alT "$1" "$2" || { rm -rf "$2"; cp -aT "$1" "$2"; }';
const TOP = "/tmp/goldmaze-mirror-";
const OTHERS_MAY_ENTER = 0o001;

/** Gives the path in the mirror of what is mirrored, and leaves any other word as it is. */
type Move = (word: string) => string;

export class Mirror {
  readonly #made = new Map<Sight, Promise<{ move: Move; libraries: string[] }>>();

  /** The same command, with no path that leads through one of the `closed` folders. */
  async bringWithinReach(command: ListedCommand, sight: Sight, closed: readonly string[]): Promise<ListedCommand> {
    const made = this.#made.get(sight) ?? makeMirror(sight, closed);
    this.#made.set(sight, made);
    const { move, libraries } = await made;
    const env = Object.entries(command.env ?? {}).map(([name, value]) => [name, value.split(":").map(move).join(":")]);
    // An interpreter may look for its libraries where it was installed.
    if (libraries.length > 0) env.push(["LD_LIBRARY_PATH", libraries.join(":")]);
    return { ...command, words: command.words.map(move), env: Object.fromEntries(env) };
  }
}

async function makeMirror(
  { layers, links }: Sight,
  closed: readonly string[],
): Promise<{ move: Move; libraries: string[] }> {
  const system = [...systemPaths(), ...realPaths(systemPaths())];
  const isBarred = (path: string): boolean => closed.some((each) => isWithin(path, each)) || !canReach(path);
  // A virtual environment has to move with the interpreter that it was made from.
  const movesAll = layers.some(({ path, isShown }) => isShown && basename(path) === "bin" && isBarred(path));
  const mustMove = (path: string): boolean =>
    isBarred(path) || (movesAll && !system.some((each) => isWithin(path, each)));
  const moved = layers.flatMap(({ path, isShown }) => (isShown && mustMove(path) ? path : []));
  const movedLinks = links.filter(({ path }) => mustMove(path));
  const places = [...moved, ...movedLinks.map(({ path }) => path)];
  if (places.length === 0) return { move: (word) => word, libraries: [] };

  const top = createTop();
  const move: Move = (word) =>
    isAbsolute(word) && places.some((place) => isWithin(word, place) || isWithin(place, word)) ? join(top, word) : word;
  for (const { path, isShown } of layers) {
    if (!moved.some((each) => isWithin(path, each))) continue;
    if (!isShown) rmSync(move(path), { recursive: true, force: true });
    else if (!isThere(move(path))) {
      await promisify(execFile)("/bin/sh", ["-c", COPY, "sh", path, move(path)], { env: { PATH: "/usr/bin:/bin" } });
    }
  }
  for (const { path, target } of movedLinks) {
    // What lies beyond a link is there already, and may be the original.
    if (movedLinks.some((outer) => outer.path !== path && isWithin(path, outer.path))) continue;
    mkdirSync(dirname(move(path)), { recursive: true, mode: 0o755 });
    rmSync(move(path), { force: true });
    symlinkSync(move(target), move(path));
  }
  for (const path of moved.filter((each) => basename(each) === "pyvenv.cfg")) {
    // A link shares its text with the original, so it is replaced and not written to.
    rmSync(move(path));
    writeFileSync(move(path), readFileSync(path, "utf8").replace(/(?<=^home = ).*/m, move));
  }
  chmodSync(top, 0o755);
  return { move, libraries: moved.filter((path) => basename(path) === "lib").map(move) };
}

/** A message gives the original's path, since the mirror's differs from run to run. */
export function unmirror(text: string): string {
  return text.includes(TOP) ? text.replace(new RegExp(`${TOP}\\w+`, "g"), "") : text;
}

/** It lasts as long as we do. */
function createTop(): string {
  const top = mkdtempSync(TOP);
  startKeeper({ undo: 'rm -rf "$1"' }, [top]);
  process.once("exit", () => rmSync(top, { recursive: true, force: true }));
  return top;
}

function canReach(path: string): boolean {
  const folder = dirname(path);
  return folder === path || ((statSync(folder).mode & OTHERS_MAY_ENTER) !== 0 && canReach(folder));
}

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
