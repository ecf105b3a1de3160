const dice = (sides) => Math.floor(Math.random() * sides);

function drop(grid, symbol) {
  let y, x;
  do {
    y = dice(grid.length);
    x = dice(grid.length);
  } while (grid[y][x] !== "0");
  grid[y][x] = symbol;
}

function createMaze(n, count) {
  const grid = [];
  while (grid.length < n) {
    const line = [];
    while (line.length < n) line.push("0");
    grid.push(line);
  }
  drop(grid, "P");
  drop(grid, "E");
  let k = 0;
  while (k < count) {
    drop(grid, "M");
    k++;
  }
  return grid;
}

function makeMove(grid, hero) {
  const n = grid.length;
  let y0 = 0;
  let x0 = 0;
  grid.forEach((line, a) => {
    line.forEach((tile, b) => {
      if (tile === "P") {
        y0 = a;
        x0 = b;
      }
    });
  });
  const y = Math.min(n - 1, Math.max(0, y0 + dice(3) - 1));
  const x = Math.min(n - 1, Math.max(0, x0 + dice(3) - 1));
  if (grid[y][x] === "E") {
    console.log("Freedom!");
    return [grid.map((l) => l.map(() => "W")), hero, true];
  }
  if (grid[y][x] === "M") {
    const foe = [2 + dice(5), 1 + dice(3)];
    const pick = parseInt(prompt("Choose a number"));
    let one = foe;
    let two = hero;
    if (pick === 1 + dice(3)) {
      one = hero;
      two = foe;
    }
    for (; hero[0] > 0 && foe[0] > 0; [one, two] = [two, one]) two[0] -= one[1];
    if (hero[0] <= 0) {
      console.log("Killed!");
      return [grid.map((l) => l.map(() => "L")), hero, true];
    }
    console.log("Foe slain!");
  }
  grid[y0][x0] = "0";
  grid[y][x] = "P";
  console.log("at", y, x);
  return [grid, hero, false];
}
