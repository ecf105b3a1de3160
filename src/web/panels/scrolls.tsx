import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface ScrollsProps {
  readonly label: string;
  /** When any of these changes, the box shows its last child from the start. */
  readonly showing: unknown[];
  readonly children: ComponentChildren;
}

/** Text in a box of fixed size, which is a stop for Tab only while there is something to scroll. */
export function Scrolls({ label, showing, children }: ScrollsProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const box = ref.current;
    const last = box?.firstElementChild?.lastElementChild;
    if (!box || !last) return;
    box.tabIndex = box.scrollHeight > box.clientHeight ? 0 : -1;
    // The box is laid out from the bottom up, so 0 is its end.
    box.scrollTop = Math.min(0, box.clientHeight - last.clientHeight);
  }, showing);
  return (
    <section class="scrolls" aria-label={label} ref={ref}>
      <div>{children}</div>
    </section>
  );
}
