import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../core/events.ts";
import type { Direction, Place } from "../core/grid.ts";
import type { Pencil } from "../core/pencil.ts";
import { tileAt } from "../core/tile.ts";
import type { View } from "../core/view.ts";
import { modeNamed } from "../modes/index.ts";
import { stoneOf } from "./art/stone.ts";
import { Beacons, soughtBeyond, wordsForBeyond } from "./beyond.tsx";
import { isInSight, useCamera } from "./camera.ts";
import { animate } from "./effects/animate.ts";
import { useFit } from "./fit.ts";
import { Frame, PanButtons } from "./frame.tsx";
import { useGestures } from "./gestures.ts";
import { Hero, Marker, ReadingMarks, SightLines } from "./markers.tsx";
import { Popup } from "./popup.tsx";
import { Tiles } from "./tiles.tsx";
import "./board.css";

const NO_EVENTS: readonly GameEvent[] = [];
const NO_MARKS: Pencil["marks"] = new Map();

/** Each board numbers its own ids. Preact's `useId` would repeat them in every tree that a page renders. */
let boardsMade = 0;

/** New words get a new element, since a browser's translator may have taken the old one's text node away. */
function Words({ text }: { text: string | undefined }): JSX.Element {
  return <span key={text}>{text}</span>;
}

interface BoardProps {
  readonly view: View;
  /** The events that led to the view. The board acts them out once for each new array. */
  readonly events?: readonly GameEvent[];
  /** The board fills whatever box this class gives it. */
  readonly class?: string;
  /** Its name for a screen reader, where the name of the game would not tell it from another board. */
  readonly label?: string;
  readonly marks?: Pencil["marks"];
  /** The icon of the tool or pencil that a tap would use. */
  readonly held?: string | undefined;
  /** The place that is kept in sight and has a screen reader's attention. It is the hero's by default. */
  readonly followed?: Place;
  readonly selected?: Place | null;
  /** A menu to hang by the selected tile. */
  readonly menu?: ComponentChildren;
  /** Markers to lay over the tiles. */
  readonly children?: ComponentChildren;
  /** Without this the board is only for show: a plain table, which Tab passes by and a finger scrolls past. */
  readonly onTap?: (at: Place) => void;
  readonly onSwipe?: ((way: Direction) => void) | undefined;
  /** Hears each tile that a drag crosses, with the press that began it. A click of the right button is a drag too. */
  readonly onDrag?: (at: Place, press: PointerEvent) => void;
}

/** Draws a position and acts out the events that led there. It needs no game in play and no page round it. */
export function Board(props: BoardProps): JSX.Element {
  const { view, events = NO_EVENTS, marks = NO_MARKS, selected = null, held, menu, onTap, onSwipe, onDrag } = props;
  const { title, display, controls } = modeNamed(view.mode);
  const [id] = useState(() => `board-${++boardsMade}`);
  const root = useRef<HTMLDivElement>(null);
  const fit = useFit(view, root);
  const followed = tileAt(view, props.followed ?? view.hero);
  // A view that followed the brush would slide new tiles under it.
  const camera = useCamera(view, fit, { followed, events, staysStill: onDrag !== undefined });
  const { hovered, handlers } = useGestures(view, events, camera, { onTap, onSwipe, onDrag });
  useLayoutEffect(() => (root.current ? animate(root.current, view, events) : undefined), [events]);

  const pointed = view.tiles[selected ?? hovered ?? -1];
  const clue = pointed && display.clue?.(view, pointed);
  const marksColumn = clue?.ruledOut.some(({ tile }) => tile.x === pointed?.x) ?? false;
  const beyond = camera.isCropped ? soughtBeyond(view, camera) : [];
  const attended = isInSight(camera, followed) ? `${id}-${followed.at}` : undefined;
  const asGrid = { role: "grid", tabIndex: 0, "aria-activedescendant": attended } as const;
  const lengths = Object.entries(fit).map(([name, length]) => [`--${name}`, `${length}px`]);
  return (
    <div
      ref={root}
      class={`board ${onTap ? "playable" : ""} ${props.class ?? ""}`}
      data-held={held}
      style={{ ...Object.fromEntries(lengths), "--across": view.width, "--down": view.height }}
    >
      <div class="window" {...handlers}>
        <div
          class={camera.isCropped ? "world cropped" : "world"}
          style={{ transform: `translate(${-camera.left * fit.tile}px, ${-camera.top * fit.tile}px)` }}
        >
          <table
            {...(onTap ? asGrid : { tabIndex: -1 })}
            aria-label={props.label ?? `${title} board`}
            aria-rowcount={view.height}
            aria-colcount={view.width}
            aria-describedby={`${id}-beyond`}
          >
            <Tiles
              key={`${view.mode} ${view.width} ${view.height} ${view.settings.floor}`}
              id={id}
              view={view}
              marks={marks}
              sight={camera}
            />
          </table>
          <div class="markers" aria-hidden="true">
            <Beacons view={view} sought={beyond} sight={camera} />
            <SightLines lines={display.lines?.(view) ?? []} />
            <Hero view={view} events={events} />
            {props.children}
            {clue && <ReadingMarks {...clue} />}
            {pointed && held && controls.takesTools?.(view, pointed.at) && (
              <Marker tile={pointed} kind="held" art={[held]} />
            )}
            {selected !== null && <Marker tile={tileAt(view, selected)} kind="cursor" />}
          </div>
          <div class="markers effects" aria-hidden="true" />
        </div>
      </div>
      <Frame {...camera} stone={stoneOf(view.settings)} />
      {camera.isCropped && <PanButtons view={view} camera={camera} />}
      <p id={`${id}-beyond`} class="beyond" aria-live="polite">
        <Words text={wordsForBeyond(view, beyond)} />
      </p>
      {pointed && (menu || clue) && isInSight(camera, pointed) && (
        <Popup tile={pointed} fit={fit} sight={camera} isMenu={Boolean(menu)} clearsColumn={marksColumn}>
          {menu || (
            <p class="sum">
              <Words text={clue?.text} />
            </p>
          )}
        </Popup>
      )}
    </div>
  );
}
