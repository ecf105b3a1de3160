import { useEffect, useState } from "preact/hooks";

export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** A value as it was at the last paint. It catches up straight after the next. */
export function useAfterPaint<T>(value: T, changesWith: unknown[]): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), changesWith);
  return painted;
}
