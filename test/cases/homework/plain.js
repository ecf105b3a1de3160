// The usual answer, as a script that exports nothing. The tests make their slips by editing it.

function randomInt(least, most) {
  return least + Math.floor(Math.random() * (most - least + 1));
}

function createMaze(size, monsters) {
  const maze = Array.from({ length: size }, () => Array(size).fill("0"));
  for (const piece of "PE" + "M".repeat(monsters)) {
    let x, y;
    do {
      x = randomInt(0, size - 1);
      y = randomInt(0, size - 1);
    } while (maze[y][x] !== "0");
    maze[y][x] = piece;
  }
  return maze;
}

const makeMove = (maze, player) => {
  const y = maze.findIndex((row) => row.includes("P"));
  const x = maze[y].indexOf("P");
  const clamp = (value) => Math.max(0, Math.min(maze.length - 1, value));
  const [newX, newY] = [clamp(x + randomInt(-1, 1)), clamp(y + randomInt(-1, 1))];
  if (maze[newY][newX] === "E") {
    console.log("You win!");
    maze.forEach((row) => row.fill("W"));
    return [maze, player, true];
  }
  if (maze[newY][newX] === "M") {
    const monster = [randomInt(2, 6), randomInt(1, 3)];
    let [attacker, defender] = prompt("1, 2 or 3?") == randomInt(1, 3) ? [player, monster] : [monster, player];
    while (attacker[0] > 0) {
      defender[0] -= attacker[1];
      console.log(`Health: ${player[0]} against ${monster[0]}`);
      [attacker, defender] = [defender, attacker];
    }
    if (player[0] <= 0) {
      console.log("You lose!");
      return [maze.map((row) => row.map(() => "L")), player, true];
    }
    console.log("Monster defeated.");
  }
  maze[y][x] = "0";
  maze[newY][newX] = "P";
  console.log(`x = ${newX}, y = ${newY}`);
  return [maze, player, false];
};
