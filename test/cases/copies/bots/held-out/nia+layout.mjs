const WAYS = [['N', 0, -1], ['E', 1, 0], ['S', 0, 1], ['W', -1, 0]]

export default function (dice) {
  return function (s) {
    let seen = new Set([s.x + ':' + s.y])
    let open = [[s.x, s.y, []]]
    while (open.length) {
      let [a, b, moves] = open.shift()
      if (moves.length && s.tiles[b * s.width + a].gold) { return moves[0] }
      for (let [w, da, db] of WAYS) {
        let a2 = a + da, b2 = b + db
        if (a2 < 0 || b2 < 0 || a2 >= s.width || b2 >= s.height) { continue }
        if (seen.has(a2 + ':' + b2) || s.tiles[b2 * s.width + a2].ground == 'wall') { continue }
        seen.add(a2 + ':' + b2)
        open.push([a2, b2, [...moves, w]])
      }
    }
    return s.actions[dice(s.actions.length)]
  }
}
