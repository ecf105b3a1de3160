function createMaze(size, monsters) {
  var maze = [];
  for (var y = 0; y < size; y++) {
    maze[y] = [];
    for (var x = 0; x < size; x++) maze[y][x] = "0";
  }
  var left = monsters + 2;
  while (left > 0) {
    var y = Math.floor(Math.random() * size);
    var x = Math.floor(Math.random() * size);
    if (maze[y][x] == "0") {
      if (left == 1) maze[y][x] = "P";
      else if (left == 2) maze[y][x] = "E";
      else maze[y][x] = "M";
      left--;
    }
  }
  return maze;
}

function setAll(maze, letter) {
  for (var y = 0; y < maze.length; y++) {
    for (var x = 0; x < maze.length; x++) maze[y][x] = letter;
  }
}

function makeMove(maze, player) {
  var px, py;
  for (var y = 0; y < maze.length; y++) {
    if (maze[y].indexOf("P") != -1) {
      py = y;
      px = maze[y].indexOf("P");
    }
  }
  var nx = -1, ny = -1;
  while (maze[ny] == undefined || maze[ny][nx] == undefined) {
    nx = px - 1 + Math.floor(Math.random() * 3);
    ny = py - 1 + Math.floor(Math.random() * 3);
  }
  var over = false;
  if (maze[ny][nx] == "M") {
    var hp = 2 + Math.floor(Math.random() * 5);
    var hit = 1 + Math.floor(Math.random() * 3);
    if (prompt("1, 2 or 3") == 1 + Math.floor(Math.random() * 3)) hp = hp - player[1];
    while (hp > 0 && !over) {
      player[0] = player[0] - hit;
      if (player[0] <= 0) over = true;
      hp = hp - player[1];
    }
    if (over) {
      alert("lost");
      setAll(maze, "L");
    } else alert("monster dead");
  } else if (maze[ny][nx] == "E") {
    over = true;
    alert("won");
    setAll(maze, "W");
  }
  if (!over) {
    maze[py][px] = "0";
    maze[ny][nx] = "P";
    alert(nx + " " + ny);
  }
  return [maze, player, over];
}
