import { InputError } from "../../core/errors.ts";
import { Shelf } from "../../ui/packs/shelf.ts";
import type { Progress } from "../../ui/progress/progress.ts";

/** Each is a download of its own. */
const FILES = import.meta.glob<string>("../../../packs/*.txt", { query: "?raw", import: "default" });

export function shelfOn(progress: Progress): Shelf {
  return new Shelf(progress, async (id) => {
    const file = await FILES[`../../../packs/${id}.txt`]?.().catch(() => undefined);
    if (file === undefined) throw new InputError("The pack did not load. Check the connection, then reload.");
    return file;
  });
}
