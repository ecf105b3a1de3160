import { availableParallelism } from "node:os";

/** Time limits go by the clock, so programs that had to share a core would be failed for it. */
export function usableThreads(wanted: number): number {
  return Math.min(wanted, availableParallelism());
}

/** Like `map`, with up to `threads` items in hand at once. The results keep the items' order. */
export async function mapInParallel<In, Out>(
  items: readonly In[],
  threads: number,
  work: (item: In) => Promise<Out>,
): Promise<Out[]> {
  const results: Out[] = [];
  const waiting = items.entries();
  async function takeItems(): Promise<void> {
    for (const [index, item] of waiting) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: usableThreads(threads) }, takeItems));
  return results;
}
