// Homework: the maze
const paint = (grid, ch) => {
  for (let r = 0; r < grid.length; r++) { for (let c = 0; c < grid.length; c++) { grid[r][c] = ch } }
}

const makeMove = (grid, hero) => {
  let col, row
  for (let r = 0; r < grid.length; r++)
    if (grid[r].indexOf('P') !== -1) { row = r; col = grid[r].indexOf('P') }
  let c2 = -1
  let r2 = -1
  while (grid[r2] === undefined || grid[r2][c2] === undefined) {
    c2 = col - 1 + Math.floor(Math.random() * 3); r2 = row - 1 + Math.floor(Math.random() * 3)
  }
  let done = false
  if (grid[r2][c2] === 'M') {
    let life = 2 + Math.floor(Math.random() * 5)
    const blow = 1 + Math.floor(Math.random() * 3)
    if (prompt('Your guess?') == 1 + Math.floor(Math.random() * 3)) { life -= hero[1] }
    while (life > 0 && !done) { hero[0] -= blow; if (hero[0] <= 0) { done = true } life -= hero[1] }
    if (done) { console.log('You are dead'); paint(grid, 'L') } else { console.log('It is dead') }
  } else if (grid[r2][c2] === 'E') { done = true; console.log('You are free'); paint(grid, 'W') }
  if (!done) { grid[row][col] = '0'; grid[r2][c2] = 'P'; console.log(`(${r2}, ${c2})`) }
  return [grid, hero, done]
}

const createMaze = (n, count) => {
  const grid = []
  for (let r = 0; r < n; r++) { grid[r] = []; for (let c = 0; c < n; c++) { grid[r][c] = '0' } }
  let todo = count + 2
  while (todo > 0) {
    const r = Math.floor(Math.random() * n)
    const c = Math.floor(Math.random() * n)
    if (grid[r][c] === '0') {
      if (todo === 1) { grid[r][c] = 'P' } else if (todo === 2) { grid[r][c] = 'E' } else { grid[r][c] = 'M' }
      todo -= 1
    }
  }
  return grid
}
