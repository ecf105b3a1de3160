/** A file on a disk, in an archive or dropped on a page. Its bytes are fetched only when they are needed. */
export interface Upload {
  /** From the top of whatever holds it, with "/" between folders. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** What one student handed in. */
export interface Submission {
  /** The name in reports. No two submissions of a class share one. */
  readonly student: string;
  /** Under the names that they were uploaded with, and with archives opened. A link is a file that holds it. */
  readonly files: readonly Upload[];
  /** Why nothing of it can be marked. */
  readonly fault?: string | undefined;
  /** The file, folder or archive that the teacher named, in which this was found. */
  readonly source: string;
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

/** The last part of a path. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
