export default function () {
  let plan = [];
  function search(view) {
    const moves = [["N", -view.width], ["S", view.width], ["W", -1], ["E", 1]];
    const routes = new Map([[view.hero, []]]);
    for (const [at, route] of routes) {
      if (route.length && view.tiles[at].gold) return route;
      for (const [name, offset] of moves) {
        const next = view.tiles[at + offset];
        if (next === undefined || next.ground === "wall" || routes.has(next.at)) continue;
        if (Math.abs(next.x - view.tiles[at].x) > 1) continue;
        routes.set(next.at, route.concat(name));
      }
    }
    return ["N"];
  }
  return function (view) {
    if (plan.length === 0 || view.tiles.some((t) => t.monster)) plan = search(view);
    return plan.shift();
  };
}
