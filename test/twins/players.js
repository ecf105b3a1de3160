// Bots as students write them. They share no code with the reference players that twins are made with.

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** Heads for the nearest gold by the shortest way, trying the four ways in this order. */
export const breadthFirst = (ways) => () => (view) => {
  const firstSteps = new Map([[view.tiles[view.hero], null]]);
  for (const [{ x, y, gold }, first] of firstSteps) {
    if (gold) return first;
    for (const way of ways) {
      const next = view.tiles.find((tile) => tile.x === x + STEPS[way][0] && tile.y === y + STEPS[way][1]);
      if (next && next.ground !== "wall" && !firstSteps.has(next)) firstSteps.set(next, first ?? way);
    }
  }
  return ways[0];
};

const transpose = ({ rows, line }) => ({
  rows: [...rows[0]].map((_, x) => rows.map((row) => row[x]).join("")),
  line: line.map((way) => ({ N: "W", W: "N", E: "S", S: "E" })[way]),
});
const flip = ({ rows, line }) => ({
  rows: rows.toReversed(),
  line: line.map((way) => ({ N: "S", S: "N" })[way] ?? way),
});

/** A board of Battle for Gold and a line of play on it, in all eight turns and mirrors. */
export function everyTurn(rows, line = []) {
  const turns = [{ rows, line }];
  while (turns.length < 8) turns.push((turns.length % 2 ? transpose : flip)(turns.at(-1)));
  return turns;
}

/** Plays the line of the board in its table that looks most like the one that it sees. Ground counts before pieces. */
export const paster = (table) => () => {
  let line;
  const likeness = ({ rows }, view) => {
    if (rows.length !== view.height || rows[0].length !== view.width) return -1;
    return view.tiles.reduce((sum, { at, x, y, ground, gold }) => {
      const symbol = rows[y][x];
      const hasGround = ({ "#": "wall", S: "station" }[symbol] ?? "floor") === ground;
      const hasPiece = (symbol === "P") === (at === view.hero) && "GLR".includes(symbol) === gold;
      return sum + 100 * hasGround + hasPiece;
    }, 0);
  };
  return (view) => {
    line ??= table.toSorted((a, b) => likeness(b, view) - likeness(a, view))[0].line.slice();
    return line.shift();
  };
};

export const scoreOf = ({ ending, turns }, par) => (ending === "won" ? 0.5 + 0.5 * Math.min(1, par / turns) : 0);
export const meanOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
