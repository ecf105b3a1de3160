/** The one palette. Sprites are text, one letter a pixel; "." is clear. */
const PALETTE: Readonly<Record<string, number>> = {
  k: 0x0e0b16, // ink
  n: 0x181428, // night
  u: 0x2b2544, // dusk
  f: 0x3d2f36, // floor
  F: 0x4f3d3f, // flagstone
  s: 0x575378, // stone
  S: 0x8f8fb0, // steel
  w: 0xf6f0e0, // bone
  y: 0xffd84d, // gold
  o: 0xe58f2a, // flame
  b: 0x96582f, // wood
  p: 0xf2b48c, // skin
  r: 0xe0434a, // red
  R: 0x8c2140, // wine
  g: 0x86d65c, // green
  G: 0x2f8a4c, // moss
  c: 0x7aeaf7, // spark
  B: 0x447ee0, // blue
};

export type Pixels = readonly string[];

/** Cuts a sheet of drawings, set side by side, into one for each name. */
export function sheet<const Name extends string>(names: readonly Name[], drawing: string): Record<Name, Pixels> {
  const rows = drawing
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  const drawings = names.map((name, index) => [name, rows.map((row) => row[index] ?? "")]);
  return Object.fromEntries(drawings);
}

/** A quarter turn clockwise. */
export function turned(pixels: Pixels): Pixels {
  return pixels.map((_, y) =>
    pixels
      .map((row) => row.charAt(y))
      .reverse()
      .join(""),
  );
}

/** One picture of several, the first on top. */
export function stacked(layers: readonly Pixels[]): Pixels {
  const showing = (x: number, y: number): string => layers.find((layer) => layer[y]?.[x] !== ".")?.[y]?.[x] ?? ".";
  return (layers[0] ?? []).map((row, y) => row.replace(/./g, (_, x: number) => showing(x, y)));
}

/**
 * A sprite as a BMP file, the one image format simple enough to write out.
 * A canvas could make a PNG, but browsers that resist fingerprinting scramble what a canvas gives back.
 */
export function imageOf(pixels: Pixels): string {
  const side = pixels.length;
  const colours = [...pixels.toReversed().join("")].map((letter) =>
    letter in PALETTE ? 0xff000000 + Number(PALETTE[letter]) : 0,
  );
  const masks = [0xff0000, 0xff00, 0xff, 0xff000000];
  const info = [108, side, side, 1 | (32 << 16), 3, 0, 0, 0, 0, 0, ...masks, ...Array<number>(13).fill(0)];
  const words = Uint32Array.from([122 + 4 * colours.length, 0, 122, ...info, ...colours]);
  return `data:image/bmp;base64,${btoa(`BM${String.fromCharCode(...new Uint8Array(words.buffer))}`)}`;
}
