import { quote } from "../core/text.ts";
import type { Row } from "./cells.ts";
import { type Surroundings, withFramedFloor, withoutPadding } from "./empty-cells.ts";
import { isPrompt } from "./frames.ts";
import { type AreTiles, withoutLabels } from "./labels.ts";
import { type Line, lineError } from "./lines.ts";
import { boardStart } from "./titles.ts";

interface Context extends Surroundings {
  readonly areTiles: AreTiles;
  /** The file has a setting that format 1 lacks, so it may well have its symbols too. */
  readonly isNewer: boolean;
}

/** The board alone: a line a row, in upper case, with no separators. */
export function boardRows(all: readonly Row[], context: Context): Line[] {
  const { areTiles, isNewer } = context;
  const printed = all.filter((row) => !isPrompt(row) || (isNewer && areTiles(row.tiles)));
  const rows = withFramedFloor(withoutLabels(printed, areTiles));
  return withoutPadding(rows, boardStart(rows, isNewer), context).map(joined);
}

function joined(row: Row): Line {
  const crowded = row.tiles.find((tile) => [...tile].length > 1);
  if (crowded)
    throw lineError(row, `${quote(crowded)} is not one tile. Give each tile one symbol, and put titles on top.`);
  return { number: row.number, text: row.tiles.map((tile) => tile || ".").join("") };
}
