import { createInterface, emitKeypressEvents, type Key } from "node:readline";

export interface Keystroke {
  /** As `press` takes them. */
  readonly names: readonly string[];
  readonly control: boolean;
  readonly held: boolean;
}

const NAMES: Readonly<Record<string, string>> = {
  up: "arrowup",
  down: "arrowdown",
  left: "arrowleft",
  right: "arrowright",
  return: "enter",
};

/** A terminal sends characters, never positions, so the commonest layout with no Latin letters is mapped by hand. */
const CYRILLIC = "йцукенгшщзфывапролдячсмитью";
const LATIN = "qwertyuiopasdfghjklzxcvbnm.";

/**
 * Nor does it report a key's release. A keyboard repeats faster than a finger taps and slower than a paste arrives,
 * so the same key after a pause of this many milliseconds counts as held.
 */
const REPEAT = { least: 12, most: 100 };

/** Hands over each keystroke once the one before it has been dealt with. */
export function onKeys(handle: (keystroke: Keystroke) => void | Promise<void>): void {
  let last = { name: "", held: false, at: 0 };
  let queue = Promise.resolve();
  emitKeypressEvents(process.stdin, createInterface({ input: process.stdin, escapeCodeTimeout: 50 }));
  process.stdin.on("keypress", (character: string | undefined, key: Key) => {
    if (key.meta && key.name !== "escape") return;
    const name = (NAMES[key.name ?? ""] ?? key.name ?? character ?? "").toLowerCase();
    const pause = performance.now() - last.at;
    const held = name === last.name && pause <= REPEAT.most && (last.held || pause >= REPEAT.least);
    const names = [name, name.length === 1 ? LATIN.charAt(CYRILLIC.indexOf(name)) : ""].filter(Boolean);
    last = { name, held, at: performance.now() };
    queue = queue.then(async () => {
      await handle({ names, control: key.ctrl === true, held });
      last.at = performance.now();
    });
  });
}
