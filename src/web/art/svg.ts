/** The one palette. Sprites are text, one letter a pixel; "." is clear. */
const PALETTE: Readonly<Record<string, string>> = {
  k: "#0e0b16", // ink
  n: "#181428", // night
  u: "#2b2544", // dusk
  f: "#3d2f36", // floor
  F: "#4f3d3f", // flagstone
  s: "#575378", // stone
  S: "#8f8fb0", // steel
  w: "#f6f0e0", // bone
  y: "#ffd84d", // gold
  o: "#e58f2a", // flame
  b: "#96582f", // wood
  p: "#f2b48c", // skin
  r: "#e0434a", // red
  R: "#8c2140", // wine
  g: "#86d65c", // green
  G: "#2f8a4c", // moss
  c: "#7aeaf7", // spark
  B: "#447ee0", // blue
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

/** The SVG path of all the pixels of one letter. */
export function pathOf(pixels: Pixels, letter: string): string {
  const runs = pixels.flatMap((row, y) =>
    [...row.matchAll(new RegExp(`${letter}+`, "g"))].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return runs.join("");
}

/** Vector squares with no smoothing have hard edges at any size and pixel ratio. */
export function svgOf(pixels: Pixels): string {
  const paths = Object.entries(PALETTE).map(([letter, colour]) => {
    const path = pathOf(pixels, letter);
    return path && `<path fill="${colour}" d="${path}"/>`;
  });
  const frame = `viewBox="0 0 10 10" preserveAspectRatio="none" shape-rendering="crispEdges"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${paths.join("")}</svg>`;
}
