import { FAR } from "./stops.ts";

const FIELDS = 3;

/** Ten caches make a million tours, so a tour is no object but three numbers in one array, and is known by its index. */
export class TourList {
  length = 0;
  #numbers = new Int32Array(FIELDS * 256);

  /** The index of its first stop. */
  first(tour: number): number {
    return this.#numbers[FIELDS * tour] ?? 0;
  }

  /** The hero must get to that stop with more health than this. */
  need(tour: number): number {
    return this.#numbers[FIELDS * tour + 1] ?? FAR;
  }

  /** The steps from there on. */
  steps(tour: number): number {
    return this.#numbers[FIELDS * tour + 2] ?? FAR;
  }

  add(first: number, need: number, steps: number): void {
    const at = FIELDS * this.length++;
    if (at === this.#numbers.length) this.#grow();
    this.#numbers[at] = first;
    this.#numbers[at + 1] = need;
    this.#numbers[at + 2] = steps;
  }

  /** The shortest tour that needs less than this health, and of equals the one that needs least. -1 if none does. */
  shortest(health: number): number {
    let best = -1;
    let fewest = FAR;
    let least = health;
    for (let tour = 0; tour < this.length; tour++) {
      const steps = this.steps(tour);
      if (steps > fewest) continue;
      const need = this.need(tour);
      if (need >= (steps < fewest ? health : least)) continue;
      best = tour;
      fewest = steps;
      least = need;
    }
    return best;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.#numbers.length);
    larger.set(this.#numbers);
    this.#numbers = larger;
  }
}
