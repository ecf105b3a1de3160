import { press } from "../ui/keys.ts";
import type { Page } from "./page.ts";

/** The character, then the character that the key's position has on a US keyboard. */
function namesOf({ key, code }: KeyboardEvent): string[] {
  const position = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "";
  return [key === " " ? "space" : key.toLowerCase(), position.toLowerCase()];
}

export function onKeyDown(page: Page, event: KeyboardEvent): void {
  const { target, key, repeat } = event;
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (event.ctrlKey || event.metaKey || event.altKey || within("input:not([type=range]), select, textarea")) return;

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
  const handled = repeat && page.dialog ? undefined : press(page.lobby, namesOf(event), repeat);
  if (handled || key.startsWith("Arrow") || key === " ") event.preventDefault();
}
