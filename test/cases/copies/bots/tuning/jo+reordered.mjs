function findPath(state) {
  const paths = new Map([[state.hero, []]])
  const dirs = [['E', 1], ['W', -1], ['N', -state.width], ['S', state.width]]
  for (const [index, path] of paths) {
    if (path.length && state.tiles[index].gold) {
      return path
    }
    for (const [dir, delta] of dirs) {
      const cell = state.tiles[index + delta]
      if (cell === undefined || cell.ground === 'wall' || paths.has(cell.at)) {
        continue
      }
      if (Math.abs(cell.x - state.tiles[index].x) > 1) {
        continue
      }
      paths.set(cell.at, path.concat(dir))
    }
  }
  return ['S']
}

export default () => {
  let todo = []
  return (state) => {
    if (todo.length === 0 || state.tiles.some((c) => c.monster)) todo = findPath(state)
    return todo.shift()
  }
}
