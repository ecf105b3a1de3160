import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Verdict } from "../../core/expert.ts";
import { changed, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { Board } from "../board/board.tsx";
import { placeOf } from "../board/gestures.ts";
import { Marker } from "../board/markers.tsx";
import { truthOf } from "./drawing.ts";
import type { Editor } from "./editor.ts";

/** The whole truth, with the numbers that a player has to go on where reasoning stops. */
function withNumbers(truth: View, stuck: View | undefined): View {
  if (!stuck) return truth;
  return {
    ...truth,
    tiles: truth.tiles.map((tile) => (tile.monster ? tile : changed(tile, { number: tileAt(stuck, tile.at).number }))),
  };
}

/** The level on screen, to paint on. */
export function Canvas({ editor, verdict }: { editor: Editor; verdict: Verdict | undefined }): JSX.Element {
  const { level, cursor, draft } = editor;
  const stuck = verdict?.stuck;
  const view = useMemo(() => withNumbers(truthOf(level), stuck), [level, stuck]);
  /** The press that began the drag in progress. */
  const drag = useRef<PointerEvent | null>(null);

  // A touch keeps sending its events to the tile that it began on, so the tile is found by position.
  const paintUnder = ({ x, y }: PointerEvent): void => {
    const at = placeOf(document.elementFromPoint(x, y));
    if (drag.current && at !== null) editor.paint(at, drag.current);
  };

  return (
    <div
      class="canvas"
      onPointerDown={(event) => {
        drag.current = event.isPrimary && event.button === 0 ? event : null;
        paintUnder(event);
      }}
      onPointerMove={(event) => {
        if (event.buttons === 0) drag.current = null;
        paintUnder(event);
      }}
    >
      <Board view={view} followed={cursor} onTap={(at) => editor.paint(at)}>
        {stuck?.tiles.map((tile) => tile.dark && <Marker key={tile.at} tile={tile} kind="unreached" />)}
        {draft.repair?.places.map((at) => (
          <Marker key={`moved ${at}`} tile={tileAt(view, at)} kind="hint-target" />
        ))}
        <Marker tile={tileAt(view, cursor)} kind="cursor" />
      </Board>
    </div>
  );
}
