// A second opinion on calls, which shares no code with the solver: it tries every monster on every tile.

export const DAMAGE = { L: 10, R: 25, I: 15, D: 35, E: 0 };
export const LETTERS = { little: "L", bad: "R", imp: "I", dragon: "D" };
const AHEAD = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

function countedBy(view, { x, y, facing }) {
  if (!facing) return view.tiles.filter((tile) => Math.abs(tile.x - x) <= 1 && Math.abs(tile.y - y) <= 1);
  const next = view.tiles.find((tile) => tile.x === x + AHEAD[facing][0] && tile.y === y + AHEAD[facing][1]);
  return !next || ["wall", "gargoyle"].includes(next.ground) ? [] : [next, ...countedBy(view, { ...next, facing })];
}

/** Each number that counts something hidden: what it is `owed`, and the `dark` tiles that could pay it. */
export function cluesIn(view) {
  const clues = view.tiles
    .filter((tile) => tile.number)
    .map((tile) => {
      const counted = countedBy(view, tile);
      const awake = counted.filter(({ monster }) => monster && !monster.asleep);
      return {
        tile,
        owed: awake.reduce((rest, { monster }) => rest - monster.damage, tile.number),
        dark: counted.filter((each) => each.dark && each.ground === "floor"),
      };
    });
  return clues.filter(({ owed }) => owed > 0);
}

/** The letters of the monsters that may still hide. Depth 1 does not use the counts. */
export function lettersIn({ hidden, settings }) {
  return Object.keys(hidden).flatMap((kind) => (hidden[kind] > 0 || !settings.depth ? LETTERS[kind] : []));
}

/** The ways to make a sum of at most `room` monsters, as strings of letters. */
export function waysOf(sum, letters, room) {
  if (sum <= 0 || room === 0) return sum === 0 ? [""] : [];
  return letters.flatMap((letter, index) =>
    waysOf(sum - DAMAGE[letter], letters.slice(index), room - 1).map((rest) => letter + rest),
  );
}

/** The letters that a tile has in some arrangement of monsters that fits these clues and the treasure. */
function optionsFor(view, target, clues = cluesIn(view)) {
  const letters = lettersIn(view);
  const allowedOn = (tile) => (tile.ground !== "floor" ? ["E"] : tile.gold || tile.gem ? letters : ["E", ...letters]);

  // Every tile that numbers link to the target, nearest first, so that a contradiction shows early.
  const linked = new Set([target]);
  for (const tile of linked) {
    for (const { dark } of clues) if (dark.includes(tile)) for (const next of dark) linked.add(next);
  }
  const tiles = [...linked];
  const cluesOn = tiles.map((tile) => clues.filter(({ dark }) => dark.includes(tile)));
  const owed = new Map(clues.map((clue) => [clue, clue.owed]));
  const deadEnds = new Set();

  const fits = (index, letter) => {
    const pay = (damage) => {
      for (const clue of cluesOn[index]) owed.set(clue, owed.get(clue) - damage);
    };
    const canBeMet = (clue) => {
      const room = clue.dark.filter((tile) => tiles.indexOf(tile) > index).length;
      return waysOf(owed.get(clue), letters, room).length > 0;
    };
    pay(DAMAGE[letter]);
    const key = `${index} ${[...owed.values()]}`;
    const found =
      !deadEnds.has(key) &&
      cluesOn[index].every(canBeMet) &&
      (index + 1 === tiles.length || allowedOn(tiles[index + 1]).some((next) => fits(index + 1, next)));
    if (!found) deadEnds.add(key);
    pay(-DAMAGE[letter]);
    return found;
  };

  return allowedOn(target).filter((letter) => fits(0, letter));
}

/** Does every arrangement of monsters that fits the view's numbers and treasure agree with this call? */
export function isCertain(view, call, clues) {
  const [letter, name] = call.split(":");
  const target = view.tiles.find((tile) => tile.name === name);
  return optionsFor(view, target, clues).join() === letter;
}

/** The first call that these clues make certain between them, if there is one. */
export function certainCall(view, clues) {
  for (const tile of new Set(clues.flatMap(({ dark }) => dark))) {
    const [letter, another] = optionsFor(view, tile, clues);
    if (!another) return `${letter}:${tile.name}`;
  }
  return undefined;
}
