import { InputError } from "../core/errors.ts";

export const NOT_LOADED = "Part of the game did not load. Check the connection, then reload.";

/** For the `catch` of any download after the first. */
export function notLoaded(): never {
  throw new InputError(NOT_LOADED);
}
