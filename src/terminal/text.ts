import { styleText } from "node:util";

export type Style = Extract<Parameters<typeof styleText>[0], string>;
/** A run of text in one style. Lines are lists of these, so that they can be measured before they are coloured. */
export type Span = readonly [text: string, ...styles: Style[]];
export type Line = readonly Span[];

export function widthOf(line: Line): number {
  return line.reduce((sum, [text]) => sum + text.length, 0);
}

export function plainText(line: Line): string {
  return line
    .map(([text]) => text)
    .join("")
    .trimEnd();
}

export function colouredText(line: Line): string {
  return line
    .map(([text, ...styles]) => (styles.length > 0 ? styleText(styles, text, { validateStream: false }) : text))
    .join("");
}

/** Sets items side by side, starting a new line where one would not fit. */
export function flow(items: readonly Line[], width: number, gap = "  "): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && widthOf(last) + gap.length + widthOf(item) <= width) lines.splice(-1, 1, [...last, [gap], ...item]);
    else lines.push(item);
  }
  return lines;
}

/** A command that ends a sentence is kept on one line, to be typed or copied. */
export const COMMAND = "(?<=: )goldmaze ";

export function paragraphs(spans: readonly Span[], width: number): Line[] {
  return spans.flatMap((span) => wrap(span, width));
}

function wrap([text, ...styles]: Span, width: number): Line[] {
  const words = text.match(new RegExp(`(?=.{1,${width}}$)${COMMAND}.*|\\S{1,${width}}`, "g")) ?? [];
  return flow(
    words.map((word) => [[word, ...styles]]),
    width,
    " ",
  );
}

export function sideBySide(left: readonly Line[], right: readonly Line[], column: number): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row): Line => {
    const start = left[row] ?? [];
    return [...start, [" ".repeat(Math.max(0, column - widthOf(start)))], ...(right[row] ?? [])];
  });
}
