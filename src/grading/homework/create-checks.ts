import { counted } from "../../core/text.ts";
import { type Check, type Failure, firstFailure, spelt } from "./check.ts";
import type { Creation, Made } from "./creations.ts";
import { countOf, isRows, isSymbol } from "./mazes.ts";
import { unevenPlacement } from "./placement.ts";

type Creations = readonly Creation[];

const DRAW_AGAIN = "Does a later piece overwrite it? Draw again, in a loop, until the tile is empty.";

function wrongShape(creations: Creations): Failure | undefined {
  return firstFailure(creations, ({ call, size, tiles }) => {
    if (tiles) return undefined;
    const due = `a list of ${size} rows, each a list of ${size} strings`;
    if (call.error) return { problem: call.error, due };
    if ((call.result ?? null) === null)
      return { problem: "Nothing is returned. End the function by returning the maze.", due };
    const problem = isRows(call.result)
      ? "The maze has the wrong size. Use the first argument for both its rows and its columns."
      : "The result is not a list of rows. Return the maze alone, with each row a list.";
    return { problem, due };
  });
}

/** A check of the mazes that have the right shape. With none of those, it fails as the shape does. */
function ofMazes(judge: (mazes: readonly Made[]) => Failure | undefined): Check<Creations>["judge"] {
  return (creations) => {
    const mazes = creations.filter((creation): creation is Made => creation.tiles !== undefined);
    return mazes.length > 0 ? judge(mazes) : wrongShape(creations);
  };
}

function wrongSymbols({ tiles, size }: Made): Failure | undefined {
  const due = 'one "P", one "E", and "0" wherever there is no "M"';
  const stranger = tiles.findIndex((tile) => !isSymbol(tile));
  if (stranger >= 0) {
    const problem = `The maze holds ${spelt(tiles[stranger])}. Each tile is a string, and an empty one is the digit "0" in quotes.`;
    return { problem, due };
  }
  const piece = ["P", "E"].find((symbol) => countOf(tiles, symbol) !== 1);
  if (!piece) return undefined;
  if (countOf(tiles, piece) === 0) return { problem: `The maze has no "${piece}". ${DRAW_AGAIN}`, due };
  const rowsAreOne = tiles.every((tile, at) => tile === tiles[at % size]);
  const advice = rowsAreOne ? "Every row is the same list. Make a new list for each row." : "Place it just once.";
  return { problem: `The maze has more than one "${piece}". ${advice}`, due };
}

function wrongMonsters({ tiles, monsters }: Made): Failure | undefined {
  const placed = countOf(tiles, "M");
  if (placed === monsters) return undefined;
  const advice =
    placed > monsters
      ? "Place as many as the second argument says, which may be 0."
      : "Check how often your loop runs, and that a monster whose tile is taken draws again.";
  return { problem: `The maze has ${counted(placed, "monster")}. ${advice}`, due: `exactly ${monsters} of "M"` };
}

export const CREATE_CHECKS: readonly Check<Creations>[] = [
  { name: "shape", title: "A new maze is a square of the size asked for", judge: wrongShape },
  {
    name: "symbols",
    title: "It has one P, one E, and 0 for floor",
    judge: ofMazes((mazes) => firstFailure(mazes, wrongSymbols)),
  },
  {
    name: "monsters",
    title: "It has the monsters asked for",
    judge: ofMazes((mazes) => firstFailure(mazes, wrongMonsters)),
  },
  { name: "placement", title: "Every placement is as likely as any other", judge: ofMazes(unevenPlacement) },
];
