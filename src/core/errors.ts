/** A mistake in what a person gave us. Front ends show its message, never a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** A board that breaks the rules. `row` lets the file reader name the line. */
export class BoardError extends InputError {
  readonly row: number | undefined;

  constructor(message: string, row?: number) {
    super(message);
    this.row = row;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a value that the code around it has already proved to be there. */
export function defined<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error("A value that must exist is missing.");
  return value;
}
