import { withoutBrackets } from "./arrays.ts";
import { type Row, rowOf } from "./cells.ts";
import { joinColumnBlocks, withoutComments, withoutFences, withoutTable, withSpacesAsFloor } from "./frames.ts";
import { type Header, splitHeader } from "./header.ts";
import type { Line } from "./lines.ts";
import { splitTexts, type Texts } from "./texts.ts";

/** One level's lines, sorted by what they hold. */
export interface Parts {
  readonly texts: Texts;
  readonly header: Header;
  /** The board, among whatever titles and labels it came with. */
  readonly rows: readonly Row[];
  /** The numbers of the lines that have words: texts, settings and titles. */
  readonly worded: ReadonlySet<number>;
}

export function partsOf(lines: readonly Line[]): Parts {
  const { texts, rest: untitled } = splitTexts(lines);
  const { header, rest } = splitHeader(withoutBrackets(withoutFences(untitled)));
  const stages = [joinColumnBlocks, withSpacesAsFloor, withoutComments, withoutTable];
  const rows = stages.reduce<readonly Line[]>((before, stage) => stage(before), rest).map(rowOf);
  const others = new Set(untitled);
  const worded = [...lines.filter((line) => !others.has(line)), ...header.values(), ...rest];
  return {
    texts,
    header,
    rows,
    worded: new Set(worded.flatMap((line) => ("text" in line && !line.text.trim() ? [] : line.number))),
  };
}
