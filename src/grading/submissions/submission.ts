import { strToU8 } from "fflate";
import type { InputError } from "../../core/errors.ts";

/** A file on a disk, in an archive or dropped on a page. Its bytes are fetched only when they are needed. */
export interface Upload {
  /** From the top of whatever holds it, with "/" between folders. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
  /** Lets a large archive be opened without reading the whole of it. */
  readonly readPart?: (start: number, length: number) => Promise<Uint8Array>;
}

/** What a folder or an archive lists that has no bytes to read: a link, say, or a folder, whose path ends in "/". */
export interface Gap {
  readonly path: string;
  /** Why it is not read, in a sentence that names it. */
  readonly cause?: string;
  /** The submission that holds it is refused for this reason. */
  readonly fault?: InputError;
}

export type Entry = Upload | Gap;

export function isUpload(entry: Entry): entry is Upload {
  return "read" in entry;
}

export function faultOf(entry: Entry): InputError | undefined {
  return isUpload(entry) ? undefined : entry.fault;
}

/** A link, as a file that holds it. */
export function linkUpload(link: string): Upload {
  const bytes = strToU8(link);
  return { path: "link.txt", size: bytes.length, read: async () => bytes };
}

/** What one student handed in. */
export interface Submission {
  /** The name in reports. No two submissions of a class share one. */
  readonly student: string;
  /** The name that it came with, once `student` is the gradebook's. */
  readonly foundAs?: string;
  /** Under the names that they were uploaded with, and with archives opened. A link is a file that holds it. */
  readonly files: readonly Upload[];
  /** The path of the program, where the teacher named it. */
  readonly main?: string | undefined;
  /** Why nothing of it can be marked. It is an Unavailable if the trouble is on our side. */
  readonly fault?: InputError | undefined;
  /** The file, folder or archive that the teacher named, in which this was found. */
  readonly source: string;
  /** All of the source was taken as this student's. */
  readonly isWholeSource?: boolean;
  /** Who this is to the learning system, if it came from one's download. */
  readonly account?: Account | undefined;
}

export interface Account {
  readonly system: "canvas" | "moodle" | "blackboard";
  /** What the system's gradebook knows the student by. */
  readonly id: string;
  readonly isLate: boolean;
  /** The path under which a page must stand in an archive, for the system to hand it back to this student. */
  readonly feedbackPath: string;
}

/** One student's share of a class, before its archives are opened. */
export interface Bundle {
  /** Another student may have the same name. */
  readonly student: string;
  /** What tells namesakes apart: the id in the learning system, or else the file's or folder's own name. */
  readonly detail: string;
  readonly entries: readonly Entry[];
  readonly account?: Account | undefined;
}
