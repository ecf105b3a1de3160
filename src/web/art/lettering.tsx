import type { JSX } from "preact";
import { type Pixels, pathOf, sheet } from "./svg.ts";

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

/** Pixel text with a dark outline, one `--dot` a pixel. It is a picture: whatever holds it must say the words. */
export function Lettering({ text, class: more = "" }: { text: string; class?: string }): JSX.Element {
  const glyphs = [...text.toUpperCase()].map((character) => FONT[character] ?? []);
  const pixels = Array.from({ length: 7 }, (_, y) => glyphs.map((glyph) => glyph[y]).join("."));
  const width = (pixels[0]?.length ?? 0) + 2;
  return (
    <svg class={`lettering ${more}`} viewBox={`-1 -1 ${width} 9`} style={{ "--wide": width }} aria-hidden="true">
      <path d={pathOf(pixels, "#")} />
    </svg>
  );
}
