import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** A value as it was at the last paint. It catches up straight after the next. */
export function useAfterPaint<T>(value: T, changesWith: unknown[] = [value]): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), changesWith);
  return painted;
}

/** Follows one frame behind. The panels cost more to draw than a move does, and the board should not wait for them. */
export function AfterPaint({ children }: { children: ComponentChildren }): ComponentChildren {
  // Whenever what had the focus has gone, the board takes it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) document.getElementById("board")?.focus({ preventScroll: true });
  });
  return useAfterPaint(children);
}
