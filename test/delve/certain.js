// A second opinion on calls, which shares no code with the solver: it tries every monster on every tile.

const DAMAGE = { L: 10, R: 25 };

/** Does every arrangement of monsters that fits the view's numbers and gold put this call's kind on its tile? */
export function isCertain(view, call) {
  const [letter, name] = call.split(":");
  const target = view.tiles.find((tile) => tile.name === name);
  const clues = view.tiles
    .filter((tile) => tile.number)
    .map(({ x, y, number }) => {
      const round = view.tiles.filter((tile) => Math.abs(tile.x - x) <= 1 && Math.abs(tile.y - y) <= 1);
      const awake = round.filter(({ monster }) => monster && !monster.asleep);
      return {
        owed: awake.reduce((rest, { monster }) => rest - monster.damage, number),
        dark: round.filter((tile) => tile.dark && tile.ground === "floor"),
      };
    });

  // Every tile that numbers link to the target, nearest first, so that a contradiction shows early.
  const linked = new Set([target]);
  for (const tile of linked) {
    for (const { dark } of clues) if (dark.includes(tile)) for (const next of dark) linked.add(next);
  }
  const tiles = [...linked];
  const cluesOn = tiles.map((tile) => clues.filter(({ dark }) => dark.includes(tile)));
  const held = new Map();

  const canBeMet = ({ owed, dark }) => {
    const rest = dark.reduce((left, tile) => left - (held.get(tile) ?? 0), owed);
    const room = dark.filter((tile) => !held.has(tile)).length;
    for (let bad = 0; bad <= room; bad++) {
      const little = (rest - bad * DAMAGE.R) / DAMAGE.L;
      if (Number.isInteger(little) && little >= 0 && little + bad <= room) return true;
    }
    return false;
  };
  const fits = (index, damage) => {
    if (tiles[index].gold && damage === 0) return false;
    held.set(tiles[index], damage);
    const found =
      cluesOn[index].every(canBeMet) &&
      (index + 1 === tiles.length || [0, DAMAGE.L, DAMAGE.R].some((next) => fits(index + 1, next)));
    held.delete(tiles[index]);
    return found;
  };

  return [0, DAMAGE.L, DAMAGE.R].every((damage) => fits(0, damage) === (damage === DAMAGE[letter]));
}
