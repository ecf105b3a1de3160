import type { HTMLAttributes, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { columnName, type Place } from "../../core/grid.ts";
import { tileAt } from "../../core/tile.ts";
import type { Lobby } from "../../ui/lobby.ts";
import { secretsOf } from "../../ui/playback.ts";
import { sumsOf } from "../../ui/tile-words.ts";
import { painted } from "../art/sprite.tsx";
import type { Scene } from "../scene.ts";
import { CallMenu } from "./call-menu.tsx";
import { type Box, cameraOn, type Fit, fitBoard } from "./fit.ts";
import { tileId, useGestures } from "./gestures.ts";
import { Counted, Hero, HintMarks, Marker, Secrets } from "./markers.tsx";
import { Rows } from "./rows.tsx";

/** The room that a popup needs above its tile. */
const HEADROOM = 76;

function useBox(element: RefObject<HTMLElement | null>): Box {
  const [box, setBox] = useState<Box>(new DOMRect());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setBox(element.current?.getBoundingClientRect() ?? box));
    // The stage can move without changing size, but only when the page does.
    for (const watched of [element.current, document.querySelector(".app")]) if (watched) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  return box;
}

/** The ARIA grid pattern: one stop for Tab, with the screen reader's attention on one tile. */
function asGrid(label: string, active: Place): HTMLAttributes<HTMLTableElement> {
  return { role: "grid", tabIndex: 0, "aria-label": label, "aria-activedescendant": tileId(active) };
}

/** The wall round the board, with the names of the columns and rows in sight. */
function Frame({ fit, firstX, firstY }: { fit: Fit; firstX: number; firstY: number }): JSX.Element {
  const ruler = (length: number, name: (offset: number) => string): JSX.Element[] =>
    Array.from({ length: Math.round(length / fit.tile) }, (_, offset) => <span key={offset}>{name(offset)}</span>);
  return (
    <div class={`frame ${painted("bricks")}`} aria-hidden="true">
      <div class="columns">{ruler(fit.width, (offset) => columnName(firstX + offset))}</div>
      <div class="rows">{ruler(fit.height, (offset) => String(firstY + offset + 1))}</div>
    </div>
  );
}

export function Board({ lobby, scene: { view, game, events } }: { lobby: Lobby; scene: Scene }): JSX.Element {
  const { session } = lobby;
  const { cursor, chosen, question, advice, mode } = session;
  const stage = useRef<HTMLDivElement>(null);
  const fit = fitBoard(view, useBox(stage), devicePixelRatio);
  // What the pointer was over counts only until the position changes.
  const [[hovered, hoveredIn], setHovered] = useState<[Place | null, unknown]>([null, null]);
  const gestures = useGestures({
    ways: mode.directions,
    tap: (at) => lobby.run(() => session.pick(at)),
    swipe: (way) => question ?? lobby.run(() => session.act(way)),
    point: (at) => setHovered([at, events]),
  });

  const inHand = question?.at ?? chosen ?? cursor;
  const pointed = view.tiles[inHand ?? (hoveredIn === events ? hovered : null) ?? -1];
  const followed = tileAt(view, cursor ?? view.hero);
  const [firstX, firstY] = cameraOn(followed.x, followed.y, view, fit);
  const isCropped = view.width * fit.tile > fit.width + 1 || view.height * fit.tile > fit.height + 1;
  const lengths = Object.entries(fit).map(([name, length]) => [`--${name}`, `${length}px`]);

  return (
    <div class="stage" ref={stage} style={Object.fromEntries(lengths)}>
      <Frame fit={fit} firstX={firstX} firstY={firstY} />
      <div class="window">
        <div
          class={isCropped ? "world cropped" : "world"}
          style={{ translate: `${-firstX * fit.tile}px ${-firstY * fit.tile}px` }}
        >
          <table id="board" {...asGrid(`${mode.title} board`, followed.at)} {...gestures}>
            <Rows key={`${view.mode} ${view.width} ${view.height}`} view={view} marks={game.marks} />
          </table>
          <div class="markers" aria-hidden="true">
            {session.isOver && <Secrets secrets={secretsOf(game.state)} />}
            <Hero view={view} events={events} />
            {advice && <HintMarks view={view} advice={advice} />}
            {pointed?.number ? <Counted view={view} at={pointed.at} /> : null}
            {inHand !== null && <Marker tile={tileAt(view, inHand)} kind="cursor" />}
          </div>
          <div id="effects" class="markers" aria-hidden="true" />
        </div>
      </div>
      {pointed && (chosen !== null || Boolean(pointed.number)) && (
        <div
          class={(pointed.y - firstY) * fit.tile + fit.top < HEADROOM ? "popup below" : "popup"}
          style={{ "--x": pointed.x - firstX, "--y": pointed.y - firstY }}
        >
          {chosen === null ? <p class="sum">{sumText(pointed.number ?? 0)}</p> : <CallMenu lobby={lobby} at={chosen} />}
        </div>
      )}
    </div>
  );
}

function sumText(number: number): string {
  const sums = sumsOf(number).map((sum) => (sum.includes("+") ? sum : "one monster"));
  return `${number} = ${sums.join(" or ")}`;
}
