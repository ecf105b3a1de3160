// Reads a message as a student would, and says whether the example under it bears it out. It shares no code with the checker.

const parse = (text) =>
  text === "nothing"
    ? undefined
    : JSON.parse(
        text
          .replace(/\bTrue\b/g, "true")
          .replace(/\bFalse\b/g, "false")
          .replace(/\bNone\b/g, "null"),
      );

const EXAMPLE = /^Call: +\w+\((.*)\)\n(?:Typed: +(.*)\n)?(Came back|Displayed): (.*)/gm;

function examplesIn(message) {
  return Array.from(message.matchAll(EXAMPLE), ([, given, typed, label, text]) => {
    const args = parse(`[${given}]`);
    const value = parse(text);
    const isMove = Array.isArray(args[0]);
    const [maze, player, flag] = isMove && Array.isArray(value) ? value : [value];
    const shown = label === "Displayed" ? (value ?? "") : undefined;
    return { args, typed, value, shown, maze, player, flag, before: args[0], playerBefore: args[1] };
  });
}

const placesOf = (maze, symbol) =>
  maze.flatMap((row, y) => row.flatMap((tile, x) => (tile === symbol ? [[y, x]] : [])));
const count = (maze, symbol) => placesOf(maze, symbol).length;
const gap = ([y, x], [j, i]) => Math.max(Math.abs(y - j), Math.abs(x - i));
const isBeside = (maze, symbol) => placesOf(maze, symbol).some((at) => gap(at, placesOf(maze, "P")[0]) === 1);
const isAll = (maze, symbol) => maze.flat().every((tile) => tile === symbol);
const isSquare = (maze, size) => maze.length === size && maze.every((row) => row.length === size);
const offsetOf = (way) => [/down/.test(way) - /up/.test(way), /right/.test(way) - /left/.test(way)];
const holdsAt = (maze, [y, x], [down, right], symbol) => maze[y + down]?.[x + right] === symbol;
const hasMoved = ({ before, maze }, offset) => holdsAt(maze, placesOf(before, "P")[0], offset, "P");
const healthOf = ({ player }) => Math.max(player[0], 0);

/** What a message may say, and what must then be so of its examples. */
const CLAIMS = [
  [
    /^\S+:\d+: \w+Error|^It (went on|ended)|gave no answer in|cannot use the library/,
    (_, { value }) => value === undefined,
  ],
  [/^Nothing is returned/, (_, { value }) => (value ?? null) === null],
  [/^The maze has the wrong size/, (_, { maze, args }) => !isSquare(maze, args[0])],
  [/^The result is not a list of rows/, (_, { value }) => !value.every(Array.isArray)],
  [/^The maze holds (\S+)\./, ([tile], { maze }) => count(maze, parse(tile)) > 0],
  [/^The maze has no "(.)"/, ([piece], { maze }) => count(maze, piece) === 0],
  [/^The maze has more than one "(.)"/, ([piece], { maze }) => count(maze, piece) > 1],
  [/^The maze has (\d+) monster/, ([many], { maze, args }) => count(maze, "M") === +many && +many !== args[1]],
  [/mazes, "(.)" was on maze\[(\d)\]\[(\d)\]\./, ([piece, y, x], { maze }) => maze[y][x] === piece],
  [
    /mazes, "(.)" was one step (.*) from "(.)"/,
    ([piece, way, other], { maze }) => placesOf(maze, other).some((at) => holdsAt(maze, at, offsetOf(way), piece)),
  ],
  [/^Only the maze is returned/, (_, { value, before }) => isSquare(value, before.length)],
  [/^The results lack the game-over flag/, (_, { value }) => value.length === 2],
  [
    /^"P" went from maze\[(\d)\]\[(\d)\] to maze\[(\d)\]\[(\d)\]\. (Did it leave by one edge)?/,
    ([y, x, j, i, wraps], { before, maze }) =>
      before[y][x] === "P" &&
      maze[j][i] === "P" &&
      (wraps ? gap([y, x], [j, i]) === maze.length - 1 : gap([y, x], [j, i]) > 1),
  ],
  [
    /^The game was (won|lost), but no "(.)" was next/,
    ([end, piece], { before, maze }) => count(maze, end[0].toUpperCase()) > 0 && !isBeside(before, piece),
  ],
  [/^"P" never moves\./, (_, example) => hasMoved(example, [0, 0])],
  [/^"P" never stays/, (_, example) => !hasMoved(example, [0, 0])],
  [/^"P" never moves ([^.]+)\./, ([way], example) => !hasMoved(example, offsetOf(way))],
  [
    /^maze\[(\d)\]\[(\d)\] holds (\S+)\. (The player has vanished)?/,
    ([y, x, tile, vanished], { maze }) => maze[y][x] === parse(tile) && (count(maze, "P") === 0) === !!vanished,
  ],
  [
    /^The maze never becomes "W"|^The player reached the exit, but no tile/,
    (_, { before, maze }) => isBeside(before, "E") && count(maze, "W") === 0,
  ],
  [
    /^A fight won the whole game/,
    (_, { before, maze, typed }) => typed && !isBeside(before, "E") && count(maze, "W") > 0,
  ],
  [/^The player reached the exit, but not/, (_, { before, maze }) => isBeside(before, "E") && !isAll(maze, "W")],
  [/^The player lost a fight, but not/, (_, { maze, player }) => player[0] <= 0 && !isAll(maze, "L")],
  [/^Health fell to 0, /, (_, { maze, player }) => player[0] === 0 && !isAll(maze, "L")],
  [
    /^The game was (won|lost), but the flag is (\S+),/,
    ([end, said], { maze, flag }) => count(maze, end[0].toUpperCase()) > 0 && flag === parse(said),
  ],
  [
    /^The game goes on, but the flag is (\S+),/,
    ([said], { maze, flag }) => count(maze, "P") === 1 && flag === parse(said),
  ],
  [/^Nothing that is displayed tells that the player has won/, (_, { before }) => isBeside(before, "E")],
  [/^Nothing that is displayed tells that the (player has lost|monster)/, (_, { before }) => isBeside(before, "M")],
  [
    /^The player's new coordinates were not displayed.*row (\d) and column (\d)/s,
    (place, { shown }) =>
      [0, 1].every((first) => place.some((n) => !shown.match(/\d+/g)?.includes(String(+n + first)))),
  ],
  [/^The player met a monster, but no guess was read/, (_, { before, typed }) => isBeside(before, "M") && !typed],
  [
    /^There is never a fight/,
    (_, { before, typed, player, playerBefore }) => isBeside(before, "M") && !typed && player[0] === playerBefore[0],
  ],
  [
    /^The player never takes the tile/,
    (_, { before, maze }) => placesOf(before, "M").every(([y, x]) => maze[y][x] !== "P"),
  ],
  [/^The game is never lost/, (_, { maze, playerBefore }) => playerBefore[0] === 1 && count(maze, "L") === 0],
  [
    /^The player never comes out of a fight alive with less/,
    (_, { player, playerBefore }) => player[0] <= 0 || player[0] >= playerBefore[0],
  ],
  [/^The player's damage changed/, (_, { player, playerBefore }) => player[1] !== playerBefore[1]],
  [/^The player's health rose/, (_, { player, playerBefore }) => player[0] > playerBefore[0]],
  [
    /^The player's health fell with no fight/,
    (_, { player, playerBefore, typed }) => player[0] < playerBefore[0] && !typed,
  ],
  [
    /^The game was lost, but the player has health left/,
    (_, { maze, player }) => count(maze, "L") > 0 && player[0] > 0,
  ],
  [/no one guess did better/, (_, { typed, before }) => typed && isBeside(before, "M")],
  [
    /whose blow is 999 was (always|never) hurt/,
    ([often], { player, playerBefore }) => player[1] === 999 && player[0] < playerBefore[0] === (often === "always"),
  ],
  [
    /one guess did worse than all/,
    (_, worse, better) => worse.typed !== better.typed && healthOf(worse) < healthOf(better),
  ],
  [
    /^After a right guess the player was never hurt/,
    (_, { typed, player, playerBefore }) => typed && player[1] === 1 && player[0] === playerBefore[0],
  ],
  [
    /^A stronger blow did no better/,
    (_, weak, strong) => weak.playerBefore[1] < strong.playerBefore[1] && healthOf(strong) <= healthOf(weak),
  ],
];

/** A message that has an example and makes no known claim is not borne out, so no new one goes untested. */
export function isBorneOut(message) {
  const examples = examplesIn(message);
  if (examples.length === 0) return !message.includes("Call:");
  const [pattern, holds] = CLAIMS.find(([pattern]) => pattern.test(message)) ?? [];
  return !!holds?.(pattern.exec(message).slice(1), ...examples);
}
