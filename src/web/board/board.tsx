import type { HTMLAttributes, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { columnName, type Place } from "../../core/grid.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import { inSight } from "../../ui/camera.ts";
import type { Lobby } from "../../ui/lobby.ts";
import { secretsOf } from "../../ui/playback.ts";
import { sumWords } from "../../ui/tile-words.ts";
import { AfterPaint } from "../after-paint.ts";
import { painted } from "../art/sprite.tsx";
import type { Scene } from "../scene.ts";
import { CallMenu } from "./call-menu.tsx";
import { type Box, fitBoard } from "./fit.ts";
import { tileId, useGestures } from "./gestures.ts";
import { Beacons, Counted, Hero, HintMarks, Marker, Secrets } from "./markers.tsx";
import { Rows } from "./rows.tsx";

/** The room that a popup needs. */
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
function Frame({ xs, ys }: { xs: readonly number[]; ys: readonly number[] }): JSX.Element {
  return (
    <div class={`frame ${painted("bricks")}`} aria-hidden="true">
      <div class="columns">
        {xs.map((x) => (
          <span key={x}>{columnName(x)}</span>
        ))}
      </div>
      <div class="rows">
        {ys.map((y) => (
          <span key={y}>{y + 1}</span>
        ))}
      </div>
    </div>
  );
}

export function Board({
  lobby,
  scene: { view, game, events, pendingMessages },
}: {
  lobby: Lobby;
  scene: Scene;
}): JSX.Element {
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
  const xs = inSight(followed.x, view.width, Math.round(fit.width / fit.tile));
  const ys = inSight(followed.y, view.height, Math.round(fit.height / fit.tile));
  const [firstX = 0, firstY = 0] = [xs[0], ys[0]];
  const isCropped = xs.length < view.width || ys.length < view.height;
  /** A menu of calls keeps off the numbers that the call depends on, where it has the room. */
  const hangsBelow = ({ at, y }: Tile): boolean => {
    const numbersIn = (row: number): number =>
      session.grid.neighbours(at).filter((next) => session.grid.y(next) === row && tileAt(view, next).number).length;
    const top = (y - firstY) * fit.tile + fit.top;
    const hasRoom = top + fit.tile + HEADROOM <= 2 * fit.top + fit.height;
    return (
      top < HEADROOM + (chosen === null ? fit.tile : 0) ||
      (chosen !== null && hasRoom && numbersIn(y - 1) > numbersIn(y + 1))
    );
  };
  const lengths = Object.entries(fit).map(([name, length]) => [`--${name}`, `${length}px`]);

  return (
    <div
      class="stage"
      ref={stage}
      style={{ ...Object.fromEntries(lengths), "--across": view.width, "--down": view.height }}
    >
      <AfterPaint>
        <Frame xs={xs} ys={ys} />
      </AfterPaint>
      <div class="window">
        <div
          class={isCropped ? "world cropped" : "world"}
          style={{ transform: `translate(${-firstX * fit.tile}px, ${-firstY * fit.tile}px)` }}
        >
          <table
            id="board"
            aria-rowcount={view.height}
            aria-colcount={view.width}
            {...asGrid(`${mode.title} board`, followed.at)}
            {...gestures}
          >
            <Rows key={`${view.mode} ${view.width} ${view.height}`} view={view} marks={game.marks} xs={xs} ys={ys} />
          </table>
          <div class="markers" aria-hidden="true">
            {session.isOver && pendingMessages === 0 && <Secrets secrets={secretsOf(game.state)} />}
            {isCropped && <Beacons view={view} xs={xs} ys={ys} />}
            <Hero view={view} events={events} />
            {advice && <HintMarks view={view} advice={advice} />}
            {pointed?.number ? <Counted view={view} tile={pointed} /> : null}
            {inHand !== null && <Marker tile={tileAt(view, inHand)} kind="cursor" />}
          </div>
          <div id="effects" class="markers" aria-hidden="true" />
        </div>
      </div>
      {pointed && (chosen !== null || Boolean(pointed.number)) && (
        <div
          class={hangsBelow(pointed) ? "popup below" : "popup"}
          style={{ "--x": pointed.x - firstX, "--y": pointed.y - firstY }}
        >
          {chosen === null ? <p class="sum">{sumWords(view, pointed)}</p> : <CallMenu lobby={lobby} at={chosen} />}
        </div>
      )}
    </div>
  );
}
