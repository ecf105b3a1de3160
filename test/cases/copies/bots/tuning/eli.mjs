const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

export default () => (view) => {
  const want = (tile) => (view.health < 35 ? tile.ground === "station" : tile.gold);
  const queue = [{ x: view.x, y: view.y, first: null }];
  const seen = new Set([view.hero]);
  while (queue.length > 0) {
    const { x, y, first } = queue.shift();
    for (const [way, [dx, dy]] of Object.entries(STEPS)) {
      const tile = view.tiles.find((t) => t.x === x + dx && t.y === y + dy);
      if (!tile || tile.ground === "wall" || seen.has(tile.at)) continue;
      if (want(tile)) return first ?? way;
      seen.add(tile.at);
      queue.push({ x: tile.x, y: tile.y, first: first ?? way });
    }
  }
  return view.actions[0];
};
