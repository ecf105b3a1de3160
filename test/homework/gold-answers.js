// Model-written answers to gold-homework. Most are the model answer with a line or two changed.

import { readFileSync } from "node:fs";

function editorOf(name) {
  const model = readFileSync(`answers/gold-homework/${name}`, "utf8");
  function edit(text, [old, fresh]) {
    if (!text.includes(old)) throw new Error(`${name} has no ${old}`);
    return text.replace(old, fresh);
  }
  return (...edits) => ({ [name]: edits.reduce(edit, model) });
}

export const py = editorOf("gold.py");
export const js = editorOf("gold.mjs");

const LONGHAND = `import copy, random
def nuevo_mundo():
    tiles = random.sample([(x, y) for x in range(21) for y in range(21) if (x, y) != (10, 10)], 12 * 5)
    caches = [dict(x=x, y=y, monster=random.choice(["little", "bad"]), strikes=0, revealed=False) for x, y in tiles[:5]]
    hero = next(t for t in tiles[5:] if all(max(abs(t[0] - c["x"]), abs(t[1] - c["y"])) > 1 for c in caches))
    return dict(size=21, hero=hero, station=(10, 10), health=100, gold=0, status="playing", caches=caches)
def mover(d, old):
    w = copy.deepcopy(old)
    if w["status"] != "playing":
        print("Fin del juego")
        return w
    x, y = w["hero"]
    x, y = x + (d == "E") - (d == "W"), y + (d == "S") - (d == "N")
    if min(x, y) < 0 or max(x, y) >= w["size"]:
        print("¡Un muro!")
        return w
    for c in w["caches"]:
        if (c["x"], c["y"]) == (x, y) and c["monster"] is not None:
            print("Golpeas")
            c["revealed"] = True
            if c["monster"] == "little" or c["strikes"] == 1:
                c["monster"] = None
            c["strikes"] += 1
            return w
    w["hero"] = (x, y)
    if (x, y) == tuple(w["station"]):
        w["health"] = 100
    left = [c for c in reversed(w["caches"]) if (c["x"], c["y"]) != (x, y)]
    if len(left) < len(w["caches"]):
        w["gold"] += 1
        print("¡Oro!")
    w["caches"] = left
    for c in left:
        if c["monster"] and max(abs(c["x"] - x), abs(c["y"] - y)) == 1:
            w["health"] -= 10 if c["monster"] == "little" else 25
            c["revealed"] = True
            print("¡Ay!")
    print("Salud:", w["health"])
    if w["gold"] == 5 or w["health"] <= 0:
        w["status"] = "won" if w["gold"] == 5 else "lost"
        print("Ganas" if w["gold"] == 5 else "Pierdes")
    return w
`;

export const RIGHT = {
  "other names and order, copies, tuples, a count of gold, and no hit after a strike": { "juego.py": LONGHAND },
  "a struck monster does not hit back, but the others do": js(
    ["  takeHits(world);", "  takeHits({ ...world, caches: world.caches.filter((other) => other !== cache) }, world);"],
    [
      "function takeHits(world) {\n  for (const cache of world.caches)",
      "function takeHits({ caches }, world) {\n  for (const cache of caches)",
    ],
  ),
  "only the struck monster hits back": py(
    [
      "    take_hits(world)\n",
      '    take_hits(world, [cache] if cache and world["hero"] != target else world["caches"])\n',
    ],
    ["take_hits(world: dict)", "take_hits(world, caches)"],
    ['for cache in world["caches"]:', "for cache in caches:"],
  ),
  "a script that exports nothing, and lets health fall below 0": {
    "gold.js": js(
      ["export function createWorld", "function create_world"],
      ["export function move", "function move"],
      ["Math.max(0, world.health - monster.damage)", "world.health - monster.damage"],
      ["world.health === 0", "world.health <= 0"],
    )["gold.mjs"],
  },
};

/** Each is the answer, the one check that tells of it, its message, and any checks that it keeps from being reached. */
export const SLIPS = {
  "half of 21, not rounded": [
    js(["[Math.floor(SIZE / 2), Math.floor(SIZE / 2)]", "[SIZE / 2, SIZE / 2]"]),
    "middle",
    /\[10.5, 10.5\].*rounded down/,
  ],
  "two caches on a tile": [js([" && !cacheOn(caches, [x, y])", ""]), "caches", /Two caches are on .* Draw again/],
  "one toss for all the monsters": [
    js(
      ["const caches = [];", "const caches = [];\n  const toss = Math.random();"],
      ["Math.random() < 0.5", "toss < 0.5"],
    ),
    "monsters",
    /none has both kinds\. Toss a fair coin for each cache/,
  ],
  "a hero on the station": [js(["isSame(hero, station) || ", ""]), "hero", /starts on the station/],
  "randint, which takes in its end": [
    py(["[random.randrange(SIZE),", "[random.randint(0, SIZE),"]),
    "random",
    /\[21, \d+\] is no tile/,
  ],
  "north and south swapped": [
    js(["N: [0, -1]", "N: [0, 1]"], ["S: [0, 1]", "S: [0, -1]"]),
    "steps",
    /is on \[2, 5\].*y counts down.*Due: +the hero is on \[2, 3\]/s,
  ],
  "an edge that is always at 21": [js(["< world.size", "< SIZE"]), "edge", /is on \[7, 2\].*world's own "size"/],
  "no world returned at the edge": [
    js([" || !isOnBoard) return world;", ") return world;\n  if (!isOnBoard) return;"]),
    "edge",
    /into the edge.*Nothing is returned/,
  ],
  "no diagonal hits": [
    js([
      "cache.monster && isInReach(cache, world.hero)",
      "cache.monster && Math.abs(cache.x - world.hero[0]) + Math.abs(cache.y - world.hero[1]) === 1",
    ]),
    "hits",
    /corner.*has not lost health.*diagonals too/,
  ],
  "the wrong damage": [js(["damage: 25", "damage: 20"]), "damage", /the health is 80.*Due: +the health is 75/s],
  "only the first monster hits": [
    js(["damage}.`);", "damage}.`);\n      break;"]),
    "every-monster",
    /do not break or return/,
    "reveal hit-back",
  ],
  "a crash at a dead monster": [
    py(['if cache["monster"] and is_in_reach', "if is_in_reach"]),
    "dead",
    /dead monster.*gold\.py:\d+: KeyError: None/,
    "kill reveal hit-back gold win",
  ],
  "a strike that also steps": [
    js(["strike(cache);\n  else step", "{ strike(cache); world.hero = target; }\n  else step"]),
    "strike",
    /is on \[2, 1\].*stay put/,
  ],
  "every monster dies at once": [
    js(["cache.strikes === monster.strikes", "true"]),
    "kill",
    /once, and then no monster is alive/,
  ],
  "a hit that does not reveal": [
    js(["cache.revealed = true;\n      world", "world"]),
    "reveal",
    /A hidden monster hits.*Set "revealed"/,
  ],
  "a monster that hits back twice": [
    js(["strike(cache);\n  else step", "{ strike(cache); if (cache.monster) world.health -= 25; }\n  else step"]),
    "hit-back",
    /the health is 50.*No monster hits twice/,
  ],
  "neighbours that hit after a kill, but not after a wound": [
    js(["  takeHits(world);", "  if (!cache?.monster) takeHits(world);"]),
    "hit-back",
    /Keep to your choice/,
  ],
  "hits dealt round the target, and not round the hero": [
    js([
      "  takeHits(world);",
      "  world.health = ((near) => (takeHits(near), near.health))({ ...world, hero: target });",
    ]),
    "hit-back",
    /two tiles away.*the health is 75/,
  ],
  "the first cache taken, whichever it was": [
    js(["world.caches.filter((other) => other !== cache)", "world.caches.slice(1)"]),
    "gold",
    /that cache, and no other/,
  ],
  "arrays compared with ===": [
    js(["isSame(target, world.station)", "target === world.station"]),
    "station",
    /the health is 15.*no two arrays are ===/,
  ],
  "a win at the first cache": [
    js(["world.caches.length === 0", "cache && !world.caches.includes(cache)"]),
    "win",
    /last cache but one.*no sooner/,
  ],
  "a loss only below 0": [
    js(
      ["Math.max(0, world.health - monster.damage)", "world.health - monster.damage"],
      ["world.health === 0", "world.health < 0"],
    ),
    "lose",
    /exactly 0.*0 or less/,
  ],
  "playing on after the end": [
    js(['world.status !== "playing" || ', ""]),
    "over",
    /already won.*Look at "status" first/,
  ],
  "a silent hit": [
    js(["console.log(`The $", "void (`The $"]),
    "messages",
    /tells that a monster hits.*Displayed: nothing/s,
  ],
  "a strike that does not reveal": [
    js(["cache.strikes += 1;\n  cache.revealed = true;", "cache.strikes += 1;"]),
    "reveal",
    /kills a hidden monster, and then just the monster on \[2, 1\] is hidden.*even if it dies/,
  ],
  "a last strike that is not counted": [
    js(["cache.monster = null;", "cache.monster = null;\n    cache.strikes -= 1;"]),
    "kill",
    /"strikes" is 0 on \[6, 1\] and 1 on \[2, 1\].*the last one too/,
  ],
  "wounds that heal": [
    js(["world.hero = target;", "world.hero = target;\n  for (const other of world.caches) other.strikes = 0;"]),
    "kill",
    /away from a wounded monster/,
  ],
  "no hits on the turn that takes gold": [
    js(["  takeHits(world);", "  if (!cache || world.caches.includes(cache)) takeHits(world);"]),
    "gold",
    /hit on that turn too/,
  ],
  "gold that heals": [
    js(["world.gold += 1;", "world.gold += 1;\n    world.health = 100;"]),
    "station",
    /takes a cache/,
  ],
  "a station that heals after a strike": [
    js(["  takeHits(world);", "  if (isSame(world.hero, world.station)) world.health = 100;\n  takeHits(world);"]),
    "station",
    /strikes from the station, and then the health has risen/,
  ],
  "a station that is used up": [
    js(["world.health = FULL_HEALTH;", "world.health = FULL_HEALTH;\n    world.station = [-1, -1];"]),
    "station",
    /works every time/,
  ],
  "a win at the last kill": [
    js([
      "world.caches.length === 0",
      "world.caches.length === 0 || (cache && world.caches.every((each) => each === cache && !each.monster))",
    ]),
    "win",
    /kills the last monster/,
  ],
  "no loss after a strike": [
    js(["world.health === 0", "world.health === 0 && !cache"]),
    "lose",
    /"playing" at a health of 0.*after a strike too/,
  ],
  "a list that outlives the call": [
    js(
      [
        "  const caches = [];\n  while (caches.length < CACHES)",
        "  for (const wanted = caches.length + CACHES; caches.length < wanted; )",
      ],
      ["const SIZE", "const caches = [];\nconst SIZE"],
    ),
    "caches",
    /has 10 caches.*new list inside the function/,
    "monsters random",
  ],
};
