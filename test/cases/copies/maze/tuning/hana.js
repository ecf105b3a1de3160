const rand = (lo, hi) => lo + Math.floor(Math.random() * (hi - lo + 1))
const grid = (n, s) => Array.from({ length: n }, () => Array(n).fill('0').map(() => s))

function createMaze(size, monsters) {
  const maze = grid(size, '0')
  for (const piece of ['P', 'E', ...Array(monsters).fill('M')]) {
    let x, y
    do {
      x = rand(0, size - 1)
      y = rand(0, size - 1)
    } while (maze[y][x] !== '0')
    maze[y][x] = piece
  }
  return maze
}

function makeMove(maze, [health, damage]) {
  const y = maze.findIndex(row => row.includes('P'))
  const x = maze[y].indexOf('P')
  let nx, ny
  do {
    nx = x + rand(-1, 1)
    ny = y + rand(-1, 1)
  } while (!maze[ny]?.[nx])
  if (maze[ny][nx] === 'E') {
    console.log('Free at last')
    return { maze: grid(maze.length, 'W'), player: [health, damage], gameOver: true }
  }
  if (maze[ny][nx] === 'M') {
    const foe = { health: rand(2, 6), damage: rand(1, 3) }
    let mine = Number(prompt('1-3?')) === rand(1, 3)
    for (; health > 0 && foe.health > 0; mine = !mine) {
      if (mine) foe.health -= damage
      else health -= foe.damage
    }
    if (health <= 0) {
      console.log('Eaten')
      return { maze: grid(maze.length, 'L'), player: [health, damage], gameOver: true }
    }
    console.log('It falls')
  }
  const next = maze.map(row => [...row])
  next[y][x] = '0'
  next[ny][nx] = 'P'
  console.log(`${nx},${ny}`)
  return { maze: next, player: [health, damage], gameOver: false }
}
