// Reading what a student's functions return, which may be anything.

import { type Direction, OFFSETS } from "../../../core/grid.ts";

export type Rows = readonly (readonly unknown[])[];

export function isRows(value: unknown): value is Rows {
  return Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
}

/** The tiles of a size × size maze in reading order, or undefined if it is no such thing. */
export function tilesOf(value: unknown, size: number): unknown[] | undefined {
  const isSquare = isRows(value) && value.length === size && value.every((row) => row.length === size);
  // Several times quicker than flat(), over thousands of mazes a student.
  return isSquare ? ([] as unknown[]).concat(...value) : undefined;
}

export function isSymbol(tile: unknown): tile is string {
  return tile === "P" || tile === "E" || tile === "M" || tile === "0";
}

export function countOf(tiles: readonly unknown[], symbol: string): number {
  return tiles.filter((tile) => tile === symbol).length;
}

/** With one P, one E and that many M. Whatever else it holds counts as floor, so one slip fails one check. */
export function hasPieces(tiles: readonly unknown[], monsters: number): boolean {
  return countOf(tiles, "P") === 1 && countOf(tiles, "E") === 1 && countOf(tiles, "M") === monsters;
}

/** "maze[1][2]" */
export function indexed(at: number, size: number): string {
  return `maze[${Math.floor(at / size)}][${at % size}]`;
}

/** "up and to the left" */
export function shift(way: Direction): string {
  const [dx, dy] = OFFSETS[way];
  return [["up", "", "down"][dy + 1], ["to the left", "", "to the right"][dx + 1]].filter(Boolean).join(" and ");
}
