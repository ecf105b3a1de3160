import type { Settings } from "../../core/settings.ts";

/** What the daily is dealt with, from Monday to Sunday. */
export const WEEK: readonly Settings[] = [
  { depth: 2, difficulty: "easy" },
  { depth: 2 },
  { depth: 3 },
  { depth: 4 },
  { depth: 5 },
  { depth: 6 },
  { depth: 6, difficulty: "hard" },
];
