type Maze = string[][];
type Fighter = [number, number];

const between = (low: number, high: number): number => Math.floor(Math.random() * (high - low + 1)) + low;

export function createMaze(size: number, monsters: number): Maze {
  const tiles: string[] = new Array(size * size).fill("0");
  for (const piece of "PE" + "M".repeat(monsters)) {
    let index = between(0, tiles.length - 1);
    while (tiles[index] !== "0") index = between(0, tiles.length - 1);
    tiles[index] = piece;
  }
  const maze: Maze = [];
  while (tiles.length) maze.push(tiles.splice(0, size));
  return maze;
}

function survives(player: Fighter): boolean {
  const monster: Fighter = [between(2, 6), between(1, 3)];
  const order = Number(prompt("Guess")) === between(1, 3) ? [player, monster] : [monster, player];
  for (let round = 0; order.every(([health]) => health > 0); round++) {
    order[(round + 1) % 2][0] -= order[round % 2][1];
  }
  return player[0] > 0;
}

export function makeMove(maze: Maze, player: Fighter) {
  const size = maze.length;
  const end = (symbol: string, message: string) => {
    console.log(message);
    return { maze: maze.map(() => Array(size).fill(symbol)), player, gameOver: true };
  };
  const at = maze.flat().indexOf("P");
  const [row, col] = [Math.floor(at / size), at % size];
  const toRow = between(Math.max(0, row - 1), Math.min(size - 1, row + 1));
  const toCol = between(Math.max(0, col - 1), Math.min(size - 1, col + 1));
  switch (maze[toRow][toCol]) {
    case "E":
      return end("W", "You are out");
    case "M":
      if (!survives(player)) return end("L", "You are dead");
      console.log("It is dead");
  }
  maze[row][col] = "0";
  maze[toRow][toCol] = "P";
  console.log(toRow, toCol);
  return { maze, player, gameOver: false };
}
