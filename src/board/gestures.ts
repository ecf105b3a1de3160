import type { DOMAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameEvent } from "../core/events.ts";
import { type Direction, OFFSETS, type Offset, type Place } from "../core/grid.ts";
import type { View } from "../core/view.ts";
import { modeNamed } from "../modes/index.ts";
import { type Camera, range } from "./camera.ts";

/** A finger that travels this many pixels is swiping. */
const SWIPE = 24;
/** A drag is followed in strides of this many pixels, which is less than any tile. */
const STRIDE = 4;
/** A press of the left, middle or right button begins as this. The right one never taps, so it drags from the start. */
const BY_BUTTON = ["tap", "pan", "drag"] as const;
export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};

interface Listeners {
  readonly onTap: ((at: Place) => void) | undefined;
  readonly onSwipe: ((way: Direction) => void) | undefined;
  readonly onDrag: ((at: Place, press: PointerEvent) => void) | undefined;
}

/** What one press has turned out to be so far. */
interface Gesture {
  kind: "tap" | "swipe" | "drag" | "pan";
  readonly press: PointerEvent;
  last: PointerEvent;
  /** Where the tiles in sight are on the screen. */
  readonly box: DOMRect;
}

interface Gestures {
  /** The tile under the pointer, until something next happens. */
  readonly hovered: Place | undefined;
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

export function nearestWay(ways: readonly Direction[], [dx, dy]: Offset): Direction {
  const along = (way: Direction): number => (OFFSETS[way][0] * dx + OFFSETS[way][1] * dy) / Math.hypot(...OFFSETS[way]);
  return ways.reduce((best, way) => (along(way) > along(best) ? way : best));
}

function placeOf({ target }: Event): Place | undefined {
  const at = target instanceof Element ? target.closest("td")?.dataset.at : undefined;
  return at === undefined ? undefined : Number(at);
}

/** Gives the points on the way between two events, since a quick drag skips tiles. */
function pointsBetween(from: PointerEvent, to: PointerEvent): Offset[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const strides = Math.ceil(Math.hypot(dx, dy) / STRIDE) || 1;
  return range(0, strides + 1).map((nth) => [from.x + (dx * nth) / strides, from.y + (dy * nth) / strides]);
}

/** Tells taps, swipes, drags and pans apart, so that one gesture is never taken for two. */
export function useGestures(view: View, events: readonly GameEvent[], camera: Camera, listeners: Listeners): Gestures {
  const { onTap, onSwipe, onDrag } = listeners;
  const gesture = useRef<Gesture | null>(null);
  const [hover, setHover] = useState<{ at: Place | undefined; events: unknown }>();

  /** A touch sends every event to the tile that it began on, so tiles are found by position. */
  function placeUnder(box: DOMRect, [x, y]: Offset): Place | undefined {
    const column = Math.floor(((x - box.x) / box.width) * camera.columns);
    const row = Math.floor(((y - box.y) / box.height) * camera.rows);
    const isInside = column >= 0 && column < camera.columns && row >= 0 && row < camera.rows;
    return isInside ? (camera.top + row) * view.width + camera.left + column : undefined;
  }

  function panByPixels({ width, height }: DOMRect, dx: number, dy: number): void {
    camera.pan((dx / width) * camera.columns, (dy / height) * camera.rows);
  }

  function follow(moving: Gesture, event: PointerEvent): void {
    const { press, last, box } = moving;
    moving.last = event;
    const hasLeftTile = placeUnder(box, [event.x, event.y]) !== placeUnder(box, [press.x, press.y]);
    if (moving.kind === "pan") panByPixels(box, last.x - event.x, last.y - event.y);
    else if (onSwipe && event.pointerType !== "mouse") {
      moving.kind = Math.hypot(event.x - press.x, event.y - press.y) < SWIPE ? "tap" : "swipe";
    } else if (hasLeftTile) moving.kind = "drag";
    if (moving.kind !== "drag") return;
    const crossed = new Set(pointsBetween(last, event).flatMap((point) => placeUnder(box, point) ?? []));
    for (const at of crossed) onDrag?.(at, press);
  }

  const handlers: DOMAttributes<HTMLDivElement> = {
    onPointerDown(event): void {
      if (event.isPrimary) {
        const kind = BY_BUTTON[event.button];
        const box = event.currentTarget.getBoundingClientRect();
        gesture.current = kind ? { kind, press: event, last: event, box } : null;
        if (gesture.current?.kind === "drag") follow(gesture.current, event);
      } else if (gesture.current) gesture.current.kind = "pan";
    },
    onPointerMove(event): void {
      if (event.buttons === 0) gesture.current = null;
      if (gesture.current && event.isPrimary) follow(gesture.current, event);
    },
    onPointerUp({ x, y, isPrimary }): void {
      if (!isPrimary || gesture.current?.kind !== "swipe") return;
      const { press } = gesture.current;
      onSwipe?.(nearestWay(modeNamed(view.mode).directions, [x - press.x, y - press.y]));
    },
    onClick(event): void {
      const at = placeOf(event);
      // A screen reader's click comes with no gesture before it.
      if (at !== undefined && (gesture.current?.kind === "tap" || event.detail === 0)) onTap?.(at);
    },
    onContextMenu: (event) => onDrag && event.preventDefault(),
    // Left to the browser, a swipe would start a fling, and the next tap would only stop it.
    onTouchMove: (event) => onTap && event.preventDefault(),
    onPointerOver: (event) => setHover({ at: placeOf(event), events }),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && setHover(undefined),
    onWheel(event): void {
      // With Ctrl the wheel zooms the page, and over a board that is only for show it scrolls the page.
      if (!camera.isCropped || !onTap || event.ctrlKey) return;
      event.preventDefault();
      const [dx, dy] = event.shiftKey ? [event.deltaX + event.deltaY, 0] : [event.deltaX, event.deltaY];
      panByPixels(event.currentTarget.getBoundingClientRect(), dx, dy);
    },
    onKeyDown(event): void {
      const way = ARROWS[event.key];
      if (!camera.isCropped || !way || !event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      camera.leap(OFFSETS[way]);
    },
  };
  // A finger cannot point at a trace without walking there, so the trace stays pointed at when the hero arrives.
  const isOnTrace = hover?.at === view.hero && Boolean(view.tiles[view.hero]?.trace);
  return { hovered: hover?.events === events || isOnTrace ? hover?.at : undefined, handlers };
}
