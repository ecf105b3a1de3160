import type { JSX } from "preact";
import { paint } from "../../board/art/sprite.tsx";
import { range } from "../../board/camera.ts";
import { layersOf } from "../../board/layers.ts";
import { defined } from "../../core/errors.ts";
import { hasWorths, MOST_WORTH } from "../../core/lists.ts";
import type { Level } from "../../core/mode.ts";
import { widest } from "../../core/settings.ts";
import { capitalised } from "../../core/text.ts";
import { tileWords } from "../../play/tile-words.ts";
import { Button } from "../parts/button.tsx";
import { type Brush, brushesOf, brushKey, paintTile, resize, truthOf } from "./drawing.ts";
import type { Editor } from "./editor.ts";

const WORTHS = range(1, MOST_WORTH);
const KEYS = "Click or drag to paint, and right-click to erase. Or move with the arrows, and type a symbol.";
const WORTH_KEYS = "Type = and a digit to give the tile a worth, or =0 to take all off.";

/** A brush looks like, and is named for, what it makes of a board of one tile. */
function sampleOf(level: Level, brush: Brush): { layers: string[]; name: string } {
  const view = truthOf(paintTile(resize({ ...level, rows: [], lists: {} }, 1, 1), 0, brush));
  const tile = defined(view.tiles[0]);
  const layers = [...(view.hero === 0 ? ["hero"] : []), ...layersOf(view, tile)];
  return { layers, name: capitalised(tileWords(view, tile).replace(`${tile.name}, `, "")) };
}

/** These buttons choose the worth that the brush of a list paints. */
function Worths({ editor, list }: { editor: Editor; list: string }): JSX.Element {
  const { level, brush } = editor;
  const inHand = "list" in brush ? brush.worth : undefined;
  return (
    <fieldset class="worths" aria-label="Worth">
      {WORTHS.map((worth) => (
        <Button
          key={worth}
          label={`Worth ${worth}`}
          pressed={worth === inHand}
          onPress={() => editor.pick(worth === inHand ? { list } : { list, worth })}
        >
          {worth}
        </Button>
      ))}
      <Button
        icon="close"
        label="Take all the worths off"
        disabled={!hasWorths(level.lists)}
        onPress={() => editor.removeWorths()}
      />
    </fieldset>
  );
}

export function Palette({ editor, onMore }: { editor: Editor; onMore(): void }): JSX.Element {
  const { level, brush: inHand } = editor;
  const hasMore = brushesOf({ ...level, settings: widest(level.mode.settings) }).length > brushesOf(level).length;
  return (
    <fieldset class="palette" aria-label="Palette">
      {brushesOf(level).map((brush) => {
        const { layers, name } = sampleOf(level, brush);
        const key = brushKey(brush);
        return (
          <Button
            key={key}
            label={`${name} (${key})`}
            current={key === brushKey(inHand)}
            onPress={() => editor.pick(brush)}
          >
            <i class="sprite" style={paint(...layers)} />
          </Button>
        );
      })}
      {hasMore && <Button icon="plus" label="More pieces, at a higher depth" onPress={onMore} />}
      {"list" in inHand && <Worths editor={editor} list={inHand.list} />}
      <p class="aside">
        In hand: <b>{sampleOf(level, inHand).name}</b>
        <span class="for-keys">{` (${brushKey(inHand)}). ${"list" in inHand ? WORTH_KEYS : KEYS}`}</span>
      </p>
    </fieldset>
  );
}
