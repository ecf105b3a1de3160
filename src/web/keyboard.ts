import { press } from "../ui/keys.ts";
import type { Keystroke, Layout } from "../ui/keystroke.ts";
import type { Page } from "./page.ts";

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    readonly keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

/** The player's keyboard, from the browser if it will say, and from each key that is pressed. */
export const layout = new Map<string, string>();

function keystrokeOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): Keystroke {
  const position = /^(?:Key|Digit|(?=Numpad\d))(.+)$/.exec(code)?.[1];
  return [key === " " ? "space" : key.toLowerCase(), position?.toLowerCase()];
}

/** A keyboard for another alphabet has the Latin letters printed on it too, so only those are learnt. */
function learn([character, position]: Keystroke): void {
  if (position?.length !== 1 || !/^[!-~]$/.test(character)) return;
  const hasSwitched = layout.has(position) && layout.get(position) !== character;
  if (hasSwitched) layout.clear();
  layout.set(position, character);
}

navigator.keyboard?.getLayoutMap().then(
  (told) => {
    for (const [code, key] of told) learn(keystrokeOf({ key, code }));
  },
  // A frame is refused an answer.
  () => undefined,
);

export function onKeyDown(page: Page, event: KeyboardEvent): void {
  const { target, key, repeat } = event;
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (event.ctrlKey || event.metaKey || event.altKey || within("input:not([type=range]), select, textarea")) return;
  if (!event.shiftKey) learn(keystrokeOf(event));

  // A key still held from play must not press whatever has just appeared.
  if (repeat && ["Enter", " ", "Escape"].includes(key) && (page.dialog || within("button"))) {
    event.preventDefault();
    return;
  }
  const isForControl =
    (within("button, a") && (key === "Enter" || key === " ")) ||
    (within("input, .scrolls") && key.length > 1 && key !== "Escape");
  const isForDialog = page.dialog !== null && (page.dialog.name !== "result" || key === "Escape");
  if (isForControl || isForDialog) return;

  // With a result showing, only a fresh key counts.
  const handled = repeat && page.dialog ? undefined : press(page.lobby, keystrokeOf(event), repeat);
  if (handled || key.startsWith("Arrow") || key === " ") event.preventDefault();
}
