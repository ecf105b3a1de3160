// Finds the works that share many fingerprints, in a time that grows only as the class does.

/** A program or a hand-in. */
export interface Work {
  /** All of it, as it was handed in. */
  readonly text: string;
  /** Its fingerprints, each with how much of the work it stands for. */
  readonly prints: ReadonlyMap<string, number>;
}

export interface Match<W> {
  readonly pair: readonly [W, W];
  /** How much the two share. */
  readonly size: number;
  /** The same, with a fingerprint counting for less as more of the class has it. */
  readonly evidence: number;
  /** From 0 to 1: the evidence, over all that the smaller of the two could have given. */
  readonly share: number;
}

/** A work whose fingerprints have been weighed as evidence. */
interface Weighed<W> {
  readonly work: W;
  readonly weights: ReadonlyMap<string, number>;
  readonly total: number;
}

const MOST_COMPARED = 20;
/** A class counts as if it had this many more students, since a small one says little of what is common. */
const STRANGERS = 20;

/** Compares each work with its nearest classmates, or with the first one that has the same text. */
export function* matchesAmong<W extends Work>(works: readonly W[]): Generator<Match<W>> {
  const holders = indexOf(works, (work) => work.prints);
  const rarityAmong = (count: number): number => Math.log((works.length + STRANGERS) / Math.max(2, count));
  const weightOf = (print: string): number => rarityAmong(holders.get(print)?.length ?? 0) / rarityAmong(2);
  const weighed = works.map((work) => weigh(work, weightOf));
  const index = indexOf(weighed, ({ weights }) => weights);
  const firsts = new Map<string, Weighed<W>>();
  for (const one of weighed) {
    const first = firsts.get(one.work.text);
    if (!first) firsts.set(one.work.text, one);
    for (const other of first ? [first] : neighboursOf(one, index)) yield compare(one, other);
  }
}

/** Compares each work with the nearest answers. Every fingerprint counts in full, since a whole class may paste one. */
export function* matchesWith<W extends Work>(works: readonly W[], answers: readonly W[]): Generator<Match<W>> {
  const inFull = (work: W): Weighed<W> => weigh(work, () => 1);
  const index = indexOf(answers.map(inFull), ({ weights }) => weights);
  for (const one of works.map(inFull)) {
    for (const answer of neighboursOf(one, index)) yield compare(one, answer);
  }
}

function indexOf<T>(items: readonly T[], printsOf: (item: T) => Work["prints"]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const print of printsOf(item).keys()) {
      const holders = index.get(print) ?? [];
      holders.push(item);
      index.set(print, holders);
    }
  }
  return index;
}

function weigh<W extends Work>(work: W, weightOf: (print: string) => number): Weighed<W> {
  const weights = new Map([...work.prints].map(([print, size]) => [print, size * weightOf(print)]));
  return { work, weights, total: [...weights.values()].reduce((sum, weight) => sum + weight, 0) };
}

/** A few of the others that hold its rarest fingerprints. A copy has many that only its ring holds. */
function neighboursOf<W>(one: Weighed<W>, index: ReadonlyMap<string, readonly Weighed<W>[]>): Set<Weighed<W>> {
  const rarestFirst = [...one.weights.keys()]
    .map((print) => index.get(print) ?? [])
    .sort((a, b) => a.length - b.length);
  const neighbours = new Set<Weighed<W>>();
  for (const holders of rarestFirst) {
    for (const holder of holders) {
      if (holder !== one) neighbours.add(holder);
      if (neighbours.size === MOST_COMPARED) return neighbours;
    }
  }
  return neighbours;
}

function compare<W extends Work>(one: Weighed<W>, other: Weighed<W>): Match<W> {
  let size = 0;
  let evidence = 0;
  for (const [print, weight] of one.weights) {
    const otherWeight = other.weights.get(print);
    if (otherWeight === undefined) continue;
    size += one.work.prints.get(print) ?? 0;
    evidence += Math.min(weight, otherWeight);
  }
  return { pair: [one.work, other.work], size, evidence, share: evidence / Math.min(one.total, other.total) };
}
