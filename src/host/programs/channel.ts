// A Node program's end of `Program`'s channel. It blocks, so it works while the event loop is held up.

import { readSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";

/** The first descriptor after the standard three, where nothing that a student's code prints can get in. */
export const CHANNEL = 3;

const chunk = Buffer.alloc(2 ** 16);
const decoder = new StringDecoder();
let unread = "";

export function sendLine(line: string): void {
  writeFileSync(CHANNEL, `${line}\n`);
}

/** undefined once the other end is closed. */
export function receiveLine(): string | undefined {
  while (!unread.includes("\n")) {
    const size = readSync(CHANNEL, chunk);
    if (size === 0) return undefined;
    unread += decoder.write(chunk.subarray(0, size));
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
}
