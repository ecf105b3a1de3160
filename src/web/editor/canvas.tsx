import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import { Marker } from "../../board/markers.tsx";
import type { Verdict } from "../../core/expert.ts";
import type { Place } from "../../core/grid.ts";
import { changed, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { focusBoardIfLost } from "../board-focus.ts";
import { floorOf, truthOf } from "./drawing.ts";
import type { Editor } from "./editor.ts";

const RIGHT_BUTTON = 2;

/** Gives the whole truth, with the numbers that a player has to go on where reasoning stops. */
function withNumbers(truth: View, stuck: View | undefined): View {
  if (!stuck) return truth;
  return {
    ...truth,
    tiles: truth.tiles.map((tile) => (tile.monster ? tile : changed(tile, { number: tileAt(stuck, tile.at).number }))),
  };
}

/** Draws the level on screen, to paint on. The right button erases. */
export function Canvas({ editor, verdict }: { editor: Editor; verdict: Verdict | undefined }): JSX.Element {
  const { level, cursor, draft } = editor;
  const stuck = verdict?.stuck;
  const view = useMemo(() => withNumbers(truthOf(level), stuck), [level, stuck]);
  useLayoutEffect(focusBoardIfLost);
  const paint = (at: Place, press?: PointerEvent): void =>
    editor.paint(at, press, press?.button === RIGHT_BUTTON ? { symbol: floorOf(level) } : editor.brush);
  return (
    <Board class="stage canvas" view={view} followed={cursor} onTap={paint} onDrag={paint}>
      {stuck?.tiles.map((tile) => tile.dark && <Marker key={tile.at} tile={tile} kind="unreached" />)}
      {draft.repair?.places.map((at) => (
        <Marker key={`moved ${at}`} tile={tileAt(view, at)} kind="hint-target" />
      ))}
      <Marker tile={tileAt(view, cursor)} kind="cursor" />
    </Board>
  );
}
