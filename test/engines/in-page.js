// These run in the page, from their source, so each uses nothing outside itself.

/** Notes every fault, and the last press. */
export function watch() {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));
  addEventListener("pointerdown", (event) => Object.assign(window, { lastPress: event }), true);
}

/** The visible elements of a kind, with their names and words. Under a dialog, nothing counts. */
export function elements(selector) {
  const nameOf = (element) => (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim();
  const modal = document.querySelector("dialog[open]");
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility() && (modal?.contains(element) ?? true))
    .map((element) => ({ element, name: nameOf(element), text: element.value || element.textContent }));
}

/** The middle of an element, once it is still and uncovered, and a press there would not be ignored as a stray one. */
export async function aimAt(element) {
  const middle = async () => {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  if (element.closest("dialog")) element.scrollIntoView({ block: "nearest" });
  const [before, { x, y }] = [await middle(), await middle()];
  const last = window.lastPress;
  const isStray = last && performance.now() - last.timeStamp < 400 && Math.hypot(last.x - x, last.y - y) < 32;
  const isReady = before.x === x && before.y === y && element.contains(document.elementFromPoint(x, y));
  return isReady && !isStray ? { x, y } : null;
}
