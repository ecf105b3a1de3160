const DIRS = [["N", 0, -1], ["E", 1, 0], ["S", 0, 1], ["W", -1, 0]];

export default (roll) => (view) => {
  const queue = [[view.x, view.y, []]];
  const visited = new Set([`${view.x},${view.y}`]);
  while (queue.length) {
    const [x, y, path] = queue.shift();
    if (path.length && view.tiles[y * view.width + x].gold) return path[0];
    for (const [name, dx, dy] of DIRS) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= view.width || ny >= view.height) continue;
      if (visited.has(`${nx},${ny}`) || view.tiles[ny * view.width + nx].ground === "wall") continue;
      visited.add(`${nx},${ny}`);
      queue.push([nx, ny, [...path, name]]);
    }
  }
  return view.actions[roll(view.actions.length)];
};
