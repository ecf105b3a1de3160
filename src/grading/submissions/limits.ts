import { InputError } from "../../core/errors.ts";
import { type Bundle, type Entry, isUpload } from "./submission.ts";

const MB = 2 ** 20;

/** docs/downloads.md states these. */
export const LIMITS = {
  /** What one student's files may come to, unpacked. */
  megabytes: 100,
  files: 2000,
  /** How deep one student's archives may lie in each other. */
  nesting: 3,
  /** What one archive may list, litter included. */
  entries: 50_000,
  /** How many names an entry's path may have. */
  folders: 40,
  /** What a class's archive may unpack to. */
  gigabytes: 4,
};

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + (isUpload(entry) ? entry.size : 0), 0);
}

/** How these go past what one student may hand in, if they do. */
export function findExcess(entries: readonly Entry[]): string | undefined {
  if (entries.length > LIMITS.files) return `more than ${LIMITS.files} files`;
  return sizeOf(entries) > LIMITS.megabytes * MB ? `more than ${LIMITS.megabytes} MB` : undefined;
}

/** A student who is past their own limit is refused unread, and so does not count against the class. */
export function checkClassSize(archive: string, students: readonly Pick<Bundle, "entries">[]): void {
  const counted = students.flatMap(({ entries }) => (findExcess(entries) ? [] : entries));
  if (sizeOf(counted) <= LIMITS.gigabytes * 1024 * MB) return;
  throw new InputError(`${archive} unpacks to more than ${LIMITS.gigabytes} GB. If you trust it, unpack it yourself.`);
}
