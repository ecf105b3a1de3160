import { Component, type JSX } from "preact";
import { gridOf, type Place } from "../../core/grid.ts";
import type { Tile } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { showsHero, tileWords } from "../../ui/tile-words.ts";
import { Lettering } from "../art/lettering.tsx";
import { painted } from "../art/sprite.tsx";
import { tileId } from "./gestures.ts";
import { isFurnished, layersOf } from "./layers.ts";

/** As a badge, it leaves room for whatever else is on the tile. */
export function Clue({ number, badge }: { number: number; badge: boolean }): JSX.Element {
  const heat = number < 25 ? "mild" : number < 50 ? "hot" : "deadly";
  return <Lettering text={String(number)} class={`clue ${heat} ${badge || number > 99 ? "badge" : ""}`} />;
}

function Cell({ view, tile, pencilled }: { view: View; tile: Tile; pencilled: boolean }): JSX.Element {
  const { number } = tile;
  return (
    <td
      id={tileId(tile.at)}
      class={painted(...layersOf(view, tile, pencilled))}
      aria-label={tileWords(view, tile, pencilled)}
    >
      {number && !showsHero(view, tile) ? <Clue number={number} badge={isFurnished(tile)} /> : null}
    </td>
  );
}

interface RowProps {
  readonly view: View;
  readonly y: number;
  readonly marks: readonly Place[];
}

/** Tiles are shared between views until they change, so a row can tell at a glance that it need not be drawn. */
class Row extends Component<RowProps> {
  override shouldComponentUpdate({ view, y, marks }: RowProps): boolean {
    const old = this.props.view;
    if (view.hero !== old.hero && (view.y === y || old.y === y)) return true;
    if (marks.join() !== this.props.marks.join()) return true;
    // Walls and the dark take their edges from the rows above and below.
    for (let at = (y - 1) * view.width; at < (y + 2) * view.width; at++)
      if (view.tiles[at] !== old.tiles[at]) return true;
    return false;
  }

  override render(): JSX.Element {
    const { view, y, marks } = this.props;
    const tiles = view.tiles.slice(y * view.width, (y + 1) * view.width);
    return (
      <tr>
        {tiles.map((tile) => (
          <Cell key={tile.at} view={view} tile={tile} pencilled={marks.includes(tile.at)} />
        ))}
      </tr>
    );
  }
}

export function Rows({ view, marks }: { view: View; marks: ReadonlySet<Place> }): JSX.Element {
  const grid = gridOf(view);
  return (
    <tbody>
      {Array.from({ length: view.height }, (_, y) => (
        <Row key={y} view={view} y={y} marks={[...marks].filter((at) => grid.y(at) === y)} />
      ))}
    </tbody>
  );
}
