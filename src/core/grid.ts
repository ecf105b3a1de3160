import { defined } from "./errors.ts";

/** A tile's index, counted row by row from the top left. */
export type Place = number;
export type Offset = readonly [dx: number, dy: number];

export const OFFSETS = {
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
  NE: [1, -1],
  SE: [1, 1],
  SW: [-1, 1],
  NW: [-1, -1],
} as const satisfies Record<string, Offset>;

export type Direction = keyof typeof OFFSETS;
export const STRAIGHT: readonly Direction[] = ["N", "E", "S", "W"];
export const COMPASS: readonly Direction[] = [...STRAIGHT, "NE", "SE", "SW", "NW"];

export function isDirection(word: string): word is Direction {
  return Object.hasOwn(OFFSETS, word);
}

/** "a" to "z", then "aa". */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(97 + (x % 26));
}

/** The geometry of a board. Nothing wraps round. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly places: readonly Place[];
  readonly #names: readonly string[];
  readonly #byName: ReadonlyMap<string, Place>;
  readonly #neighbours: readonly (readonly Place[])[];
  readonly #sides: readonly (readonly Place[])[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.places = Array.from({ length: width * height }, (_, at) => at);
    this.#names = this.places.map((at) => columnName(this.x(at)) + (this.y(at) + 1));
    this.#byName = new Map(this.#names.map((name, at) => [name, at]));
    this.#neighbours = this.places.map((at) =>
      COMPASS.flatMap((way) => this.toward(at, way) ?? []).sort((a, b) => a - b),
    );
    this.#sides = this.places.map((at) => STRAIGHT.flatMap((way) => this.toward(at, way) ?? []));
  }

  x(at: Place): number {
    return at % this.width;
  }

  y(at: Place): number {
    return Math.floor(at / this.width);
  }

  /** The place at these coordinates, if it is on the board. */
  place(x: number, y: number): Place | undefined {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : undefined;
  }

  shifted(at: Place, offset: Offset): Place | undefined {
    return this.place(this.x(at) + offset[0], this.y(at) + offset[1]);
  }

  toward(at: Place, way: Direction): Place | undefined {
    return this.shifted(at, OFFSETS[way]);
  }

  /** The way from a place to one of its neighbours. */
  direction(from: Place, to: Place): Direction | undefined {
    return COMPASS.find((way) => this.toward(from, way) === to);
  }

  /** The eight round a place, fewer at the edge, in reading order. */
  neighbours(at: Place): readonly Place[] {
    return defined(this.#neighbours[at]);
  }

  /** The four that are one straight step from a place, fewer at the edge. */
  sides(at: Place): readonly Place[] {
    return defined(this.#sides[at]);
  }

  /** Straight steps between two places, were nothing in the way. */
  distance(from: Place, to: Place): number {
    return Math.abs(this.x(from) - this.x(to)) + Math.abs(this.y(from) - this.y(to));
  }

  name(at: Place): string {
    return defined(this.#names[at]);
  }

  named(name: string): Place | undefined {
    return this.#byName.get(name);
  }

  /** Cuts one item a place into rows. */
  rows<T>(items: readonly T[]): T[][] {
    return Array.from({ length: this.height }, (_, y) => items.slice(y * this.width, (y + 1) * this.width));
  }
}

const grids = new Map<number, Grid>();
/** More than a pack has. */
const MOST_GRIDS = 32;

/** Games come in few sizes, so keeping their grids saves nearly all the building. */
export function gridOf({ width, height }: { readonly width: number; readonly height: number }): Grid {
  const size = width * 2 ** 16 + height;
  const known = grids.get(size);
  if (known) return known;
  if (grids.size === MOST_GRIDS) grids.clear();
  const grid = new Grid(width, height);
  grids.set(size, grid);
  return grid;
}
