import type { Match } from "./matches.ts";

export interface Member<W> {
  readonly work: W;
  /** The work that it is most like, and its match with that. */
  readonly nearest: W;
  readonly match: Match<W>;
}

const MOST_LINES_SHOWN = 60;
const MOST_CHARACTERS_SHOWN = 160;

/** Joins the works that a chain of matches connects. Groups and their members keep the order of `works`. */
export function groupsOf<W>(works: readonly W[], matches: readonly Match<W>[]): Member<W>[][] {
  const links = new Map(works.map((work): [W, Member<W>[]] => [work, []]));
  for (const match of matches.toSorted((one, other) => other.overlap.share - one.overlap.share)) {
    const [one, other] = match.pair;
    links.get(one)?.push({ work: one, nearest: other, match });
    links.get(other)?.push({ work: other, nearest: one, match });
  }

  const groups: Member<W>[][] = [];
  const groupOf = new Map<W, Member<W>[]>();
  for (const [work, [closest]] of links) {
    if (!closest) continue;
    if (!groupOf.has(work)) {
      const group: Member<W>[] = [];
      groups.push(group);
      // A set's loop also visits what is added on the way.
      const connected = new Set([work]);
      for (const each of connected) {
        groupOf.set(each, group);
        for (const { nearest } of links.get(each) ?? []) connected.add(nearest);
      }
    }
    groupOf.get(work)?.push(closest);
  }
  return groups;
}

/** As much of a member's evidence as a teacher would read. */
export function excerptOf(lines: readonly string[]): string {
  const shown = lines
    .slice(0, MOST_LINES_SHOWN)
    .map((line) => (line.length > MOST_CHARACTERS_SHOWN ? `${line.slice(0, MOST_CHARACTERS_SHOWN)}…` : line));
  return [...shown, ...(lines.length > shown.length ? [`and ${lines.length - shown.length} more`] : [])].join("\n");
}
