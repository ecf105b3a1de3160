const prompt = require("prompt-sync")();

function createMaze(size, monsters) {
  let maze = [];
  for (let i = 0; i < size; i++) {
    maze.push([]);
    for (let j = 0; j < size; j++) {
      maze[i].push("0");
    }
  }
  let pieces = ["P", "E"];
  for (let i = 0; i < monsters; i++) {
    pieces.push("M");
  }
  for (let i = 0; i < pieces.length; i++) {
    let row = Math.floor(Math.random() * size);
    let col = Math.floor(Math.random() * size);
    while (maze[row][col] != "0") {
      row = Math.floor(Math.random() * size);
      col = Math.floor(Math.random() * size);
    }
    maze[row][col] = pieces[i];
  }
  return maze;
}

function makeMove(maze, player) {
  let row, col;
  for (let i = 0; i < maze.length; i++) {
    for (let j = 0; j < maze.length; j++) {
      if (maze[i][j] == "P") {
        row = i;
        col = j;
      }
    }
  }
  let newRow = row + Math.floor(Math.random() * 3) - 1;
  let newCol = col + Math.floor(Math.random() * 3) - 1;
  if (newRow < 0 || newRow >= maze.length || newCol < 0 || newCol >= maze.length) {
    newRow = row;
    newCol = col;
  }
  if (maze[newRow][newCol] == "E") {
    console.log("You win!");
    for (let i = 0; i < maze.length; i++) {
      maze[i].fill("W");
    }
    return [maze, player, true];
  }
  if (maze[newRow][newCol] == "M") {
    let monsterHealth = Math.floor(Math.random() * 5) + 2;
    let monsterDamage = Math.floor(Math.random() * 3) + 1;
    let secret = Math.floor(Math.random() * 3) + 1;
    let playerTurn = prompt("Guess 1 to 3: ") == secret;
    while (player[0] > 0 && monsterHealth > 0) {
      if (playerTurn) {
        monsterHealth -= player[1];
      } else {
        player[0] -= monsterDamage;
      }
      playerTurn = !playerTurn;
    }
    if (player[0] <= 0) {
      console.log("You lose!");
      for (let i = 0; i < maze.length; i++) {
        maze[i].fill("L");
      }
      return [maze, player, true];
    }
    console.log("You beat the monster!");
  }
  maze[row][col] = "0";
  maze[newRow][newCol] = "P";
  console.log("You are at " + newRow + ", " + newCol);
  return [maze, player, false];
}
