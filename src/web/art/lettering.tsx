import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Pixels, sheet } from "./pixels.ts";

/** Only the characters that numbers and headings need. */
const FONT: Readonly<Record<string, Pixels>> = {
  ...sheet(
    [..."0123456789-+! "],
    `
    .###.  .##.  ####.  ####.  ##.##  #####  .###.  #####  .###.  .###.  ...  ....  ##  ..
    ##.##  ###.  ...##  ...##  ##.##  ##...  ##...  ...##  ##.##  ##.##  ...  ....  ##  ..
    ##.##  .##.  ...##  ...##  ##.##  ####.  ####.  ...##  ##.##  ##.##  ...  .##.  ##  ..
    ##.##  .##.  .###.  .###.  #####  ...##  ##.##  ..##.  .###.  .####  ###  ####  ##  ..
    ##.##  .##.  ##...  ...##  ...##  ...##  ##.##  ..##.  ##.##  ...##  ...  .##.  ##  ..
    ##.##  .##.  ##...  ...##  ...##  ...##  ##.##  .##..  ##.##  ...##  ...  ....  ..  ..
    .###.  ####  #####  ####.  ...##  ####.  .###.  .##..  .###.  .###.  ...  ....  ##  ..`,
  ),
  ...sheet(
    [..."ADEGILMNOSUWYZ"],
    `
    .###.  ####.  #####  .####  ##  ##...  ##...##  ##..##  .###.  .####  ##.##  ##...##  ##..##  #####
    ##.##  ##.##  ##...  ##...  ##  ##...  ###.###  ###.##  ##.##  ##...  ##.##  ##...##  ##..##  ...##
    ##.##  ##.##  ##...  ##...  ##  ##...  #######  ######  ##.##  ##...  ##.##  ##.#.##  ##..##  ..###
    #####  ##.##  ####.  ##.##  ##  ##...  ##.#.##  ##.###  ##.##  .###.  ##.##  ##.#.##  .####.  .###.
    ##.##  ##.##  ##...  ##.##  ##  ##...  ##...##  ##..##  ##.##  ...##  ##.##  #######  ..##..  ###..
    ##.##  ##.##  ##...  ##.##  ##  ##...  ##...##  ##..##  ##.##  ...##  ##.##  ###.###  ..##..  ##...
    ##.##  ####.  #####  .####  ##  #####  ##...##  ##..##  .###.  ####.  .###.  ##...##  ..##..  #####`,
  ),
};

/** The SVG path of a text, and its width with a pixel to spare on each side. */
function outline(text: string): [path: string, width: number] {
  const glyphs = [...text.toUpperCase()].map((character) => FONT[character] ?? []);
  const rows = Array.from({ length: 7 }, (_, y) => glyphs.map((glyph) => glyph[y]).join("."));
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return [runs.join(""), (rows[0]?.length ?? 0) + 2];
}

/** Pixel text with a dark outline, one `--dot` a pixel. It is a picture: whatever holds it must say the words. */
export function Lettering({ text, class: more = "" }: { text: string; class?: string }): JSX.Element {
  const [path, width] = useMemo(() => outline(text), [text]);
  return (
    <svg class={`lettering ${more}`} viewBox={`-1 -1 ${width} 9`} style={{ "--wide": width }} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
