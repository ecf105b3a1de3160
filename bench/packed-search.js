// The baseline for par: breadth-first search over states packed into whole numbers. A state is dropped unless it has
// more health than every earlier one with the same place and progress. It knows default worlds only: no extras.

import { STRAIGHT } from "../dist/core/grid.js";

export function packedPar({ board, hero, health }) {
  const { grid, truth, maxHealth } = board;
  const size = grid.places.length;
  // Two bits a cache count down its guard's strikes and then its gold, so progress 0 is a win.
  const caches = truth.filter((tile) => tile.gold);
  const shifts = Int8Array.from(truth, (tile) => 2 * caches.indexOf(tile));
  const damages = Int32Array.from(truth, (tile) => tile.monster?.damage ?? 0);
  const sides = grid.places.map((at) => STRAIGHT.flatMap((way) => grid.toward(at, way) ?? []));
  const threats = grid.places.map((at) => grid.neighbours(at).filter((place) => truth[place].gold));
  const station = truth.findIndex((tile) => tile.ground === "station");
  const best = new Uint8Array(size << (2 * caches.length));
  const whole = caches.reduce((bits, { at, monster }) => bits | ((monster.strikes + 1) << shifts[at]), 0);

  for (let turns = 1, layer = [((whole * size + hero) << 7) | health]; layer.length > 0; turns++) {
    const next = [];
    for (const packed of layer) {
      const from = (packed >> 7) % size;
      const before = ((packed >> 7) - from) / size;
      for (const to of sides[from]) {
        const left = shifts[to] < 0 ? 0 : (before >> shifts[to]) & 3;
        const progress = left > 0 ? before - (1 << shifts[to]) : before;
        if (progress === 0) return turns;
        const at = left > 1 ? from : to;
        let life = left <= 1 && to === station ? maxHealth : packed & 127;
        for (const place of threats[at]) if (((progress >> shifts[place]) & 3) > 1) life -= damages[place];
        const key = progress * size + at;
        if (life <= best[key]) continue;
        best[key] = life;
        next.push((key << 7) | life);
      }
    }
    layer = next;
  }
  return null;
}
