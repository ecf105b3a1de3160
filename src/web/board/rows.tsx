import { Component, type JSX } from "preact";
import type { Place } from "../../core/grid.ts";
import type { Pencil } from "../../core/pencil.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { heatOf, pencilledOn, shownNumber, showsHero, tileWords } from "../../ui/tile-words.ts";
import { useAfterPaint } from "../after-paint.ts";
import { Lettering } from "../art/lettering.tsx";
import { paint, Sprite } from "../art/sprite.tsx";
import { tileId } from "./gestures.ts";
import { isFurnished, layersOf, thingsOn } from "./layers.ts";

/** As a badge, it leaves room for whatever else is on the tile. */
export function Clue({ number, badge }: { number: number; badge: boolean }): JSX.Element {
  return (
    <Lettering
      text={String(number)}
      class={`clue ${heatOf(number)} ${badge ? "badge" : ""} ${number > 99 ? "long" : ""}`}
    />
  );
}

/** All that the tiles are drawn from. */
interface Picture {
  readonly view: View;
  readonly marks: Pencil["marks"];
}

/** Views share a tile until it changes, so this takes a glance. Walls and the dark take their edges from their sides. */
function looksDifferent(at: Place, before: Picture, now: Picture): boolean {
  const [old, { tiles, width, hero }] = [before.view, now.view];
  const changed = (place: Place): boolean => tiles[place] !== old.tiles[place];
  if ((at === hero) !== (at === old.hero) || before.marks.get(at) !== now.marks.get(at)) return true;
  return changed(at) || changed(at - 1) || changed(at + 1) || changed(at - width) || changed(at + width);
}

class Cell extends Component<{ picture: Picture; at: Place }> {
  override shouldComponentUpdate({ picture, at }: this["props"]): boolean {
    return looksDifferent(at, this.props.picture, picture);
  }

  override render({ picture: { view, marks }, at }: this["props"]): JSX.Element {
    const tile = tileAt(view, at);
    const number = showsHero(view, tile) ? null : shownNumber(tile);
    // What would lie under a number stands small above it instead.
    const raised = number && isFurnished(tile) ? thingsOn(view, tile).slice(0, 1) : undefined;
    const pencilled = pencilledOn(view, tile, marks.get(at));
    return (
      <td
        aria-colindex={tile.x + 1}
        style={{ gridColumn: tile.x + 1, ...paint(...layersOf(view, tile, raised && [])) }}
        id={tileId(at)}
        aria-label={tileWords(view, tile, marks.get(at))}
      >
        {raised && <i class="raised" style={paint(...raised)} />}
        {number !== null ? <Clue number={number} badge={Boolean(raised ?? tile.facing)} /> : null}
        {pencilled.length > 0 && (
          <span class="pencilled">
            {pencilled.map(({ icon }) => (
              <Sprite key={icon} name={icon} />
            ))}
          </span>
        )}
      </td>
    );
  }
}

class Row extends Component<{ picture: Picture; xs: readonly number[]; y: number }> {
  override shouldComponentUpdate({ picture, xs, y }: this["props"]): boolean {
    const before = this.props;
    if (xs[0] !== before.xs[0] || xs.length !== before.xs.length) return true;
    return xs.some((x) => looksDifferent(y * picture.view.width + x, before.picture, picture));
  }

  override render({ picture, xs, y }: this["props"]): JSX.Element {
    return (
      <tr aria-rowindex={y + 1} style={{ top: `calc(var(--tile) * ${y})` }}>
        {xs.map((x) => (
          <Cell key={x} picture={picture} at={y * picture.view.width + x} />
        ))}
      </tr>
    );
  }
}

/** Those in sight and one more each way, so that a step finds its new tiles drawn and only has to slide the board. */
function useDrawn(sight: readonly number[], size: number): readonly number[] {
  const [first = 0, last = 0] = [sight[0], sight.at(-1)];
  const wanted = [first - 1, ...sight, last + 1].filter((index) => index >= 0 && index < size);
  const drawn = useAfterPaint(wanted, [first, last]);
  return drawn.includes(first) && drawn.includes(last) ? drawn : wanted;
}

/** Only the columns and rows in sight: ten thousand tiles would slow every key. */
export function Rows({ view, marks, xs, ys }: Picture & Record<"xs" | "ys", readonly number[]>): JSX.Element {
  const picture = { view, marks };
  const [columns, rows] = [useDrawn(xs, view.width), useDrawn(ys, view.height)];
  return (
    <tbody>
      {rows.map((y) => (
        <Row key={y} picture={picture} xs={columns} y={y} />
      ))}
    </tbody>
  );
}
