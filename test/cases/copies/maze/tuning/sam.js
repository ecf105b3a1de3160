function randomInt(n) {
  return Math.floor(Math.random() * n);
}

function createMaze(size, monsters) {
  const maze = [];
  for (let r = 0; r < size; r++) {
    const row = [];
    for (let c = 0; c < size; c++) {
      row.push("0");
    }
    maze.push(row);
  }
  place(maze, "P");
  place(maze, "E");
  for (let m = 0; m < monsters; m++) {
    place(maze, "M");
  }
  return maze;
}

function place(maze, piece) {
  while (true) {
    const r = randomInt(maze.length);
    const c = randomInt(maze.length);
    if (maze[r][c] === "0") {
      maze[r][c] = piece;
      return;
    }
  }
}

function makeMove(maze, player) {
  const size = maze.length;
  let row = 0;
  let col = 0;
  for (let r = 0; r < size; r++) {
    for (let c = 0; c < size; c++) {
      if (maze[r][c] === "P") {
        row = r;
        col = c;
      }
    }
  }
  const r = Math.min(size - 1, Math.max(0, row + randomInt(3) - 1));
  const c = Math.min(size - 1, Math.max(0, col + randomInt(3) - 1));
  if (maze[r][c] === "E") {
    console.log("You win");
    return [maze.map((line) => line.map(() => "W")), player, true];
  }
  if (maze[r][c] === "M") {
    const monster = [2 + randomInt(5), 1 + randomInt(3)];
    const guess = parseInt(prompt("Guess 1-3"));
    let attacker = monster;
    let defender = player;
    if (guess === 1 + randomInt(3)) {
      attacker = player;
      defender = monster;
    }
    while (player[0] > 0 && monster[0] > 0) {
      defender[0] -= attacker[1];
      [attacker, defender] = [defender, attacker];
    }
    if (player[0] <= 0) {
      console.log("You lose");
      return [maze.map((line) => line.map(() => "L")), player, true];
    }
    console.log("Monster defeated");
  }
  maze[row][col] = "0";
  maze[r][c] = "P";
  console.log(r, c);
  return [maze, player, false];
}
