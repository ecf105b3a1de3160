import type { Piece } from "../core/pieces.ts";
import type { Monster, Tile } from "../core/tile.ts";
import type { View } from "../core/view.ts";
import { modeNamed, piecesOf } from "../modes/index.ts";
import { heatOf, shownOn } from "../ui/tile-words.ts";
import type { Line, Span } from "./text.ts";

const PENCIL: Span = ["o", "cyan"];
const HEAT = { mild: "green", hot: "yellow", deadly: "red" } as const;

function spanOf({ glyph, colour, solid }: Piece, mood?: Partial<Monster> | null): Span {
  if (solid) return [glyph, colour, "bgGray"];
  if (mood?.asleep) return [`${glyph}z`, colour];
  return colour.endsWith("Bright") ? [mood?.wounded ? glyph.toLowerCase() : glyph, "bold", colour] : [glyph, colour];
}

/** A tile in one to four characters. `secret` is the true tile, where a review uncovers one. */
export function glyphOf(view: View, known: Tile, pencilled: boolean, secret?: Tile): Line {
  const tile = secret ?? known;
  const pieces = shownOn(view, tile);
  const spansOf = (is: Piece["is"]): Span[] =>
    pieces
      .filter((piece) => piece.is === is && piece.name)
      .map((piece) => spanOf(piece, is === "monster" ? tile.monster : null));
  const number: Line = tile.number ? [[String(tile.number), "bold", HEAT[heatOf(tile.number)]]] : [];
  if (pieces[0]?.is === "hero") return [...spansOf("hero"), ...number];

  const spans = [
    ...spansOf("treasure"),
    ...spansOf("monster").map((span): Span => (secret ? [...span, "inverse"] : span)),
    ...spansOf("ground"),
    ...number,
    ...spansOf("shade").map((span) => (pencilled ? PENCIL : span)),
  ];
  return spans.length > 0 ? spans : pieces.map((piece) => spanOf(piece));
}

/** What each glyph that this game can show means. */
export function legendOf(view: View): Line[] {
  const pieces = Object.entries(piecesOf(view));
  const entries = pieces
    .filter(
      ([id, { name, covers, solid }]) => name && !covers && (!solid || view.tiles.some(({ ground }) => ground === id)),
    )
    .map(([id, piece]): [Span, string] => [
      spanOf(piece),
      piece.is === "ground" ? id : piece.name.replace(" monster", ""),
    ]);
  const tough = pieces.find(([, { strikes = 0 }]) => strikes > 1);
  if (tough) entries.push([spanOf(tough[1], { wounded: true }), "wounded"]);
  if (modeNamed(view.mode).controls.tools) entries.push([["z", "magentaBright"], "asleep"], [PENCIL, "pencil"]);
  return entries.map(([span, meaning]) => [span, [` ${meaning}`]]);
}
