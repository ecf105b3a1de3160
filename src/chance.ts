// Real randomness, for where no seed is given. The engine is handed these and never reaches for them itself.

export function realRoll(n: number): number {
  return Math.floor(Math.random() * n);
}

/** Short enough to read aloud, with too many values to come up twice. */
export function freshSeed(): string {
  return Array.from({ length: 8 }, () => realRoll(36).toString(36)).join("");
}
