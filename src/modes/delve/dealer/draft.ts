// A first draft of a board. It looks right, but is seldom fair.

import { pick, type Roll, takeOne } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import { type Grid, gridOf, type Place, STRAIGHT } from "../../../core/grid.ts";
import { type Lists, MOST_WORTH, spellListed } from "../../../core/lists.ts";
import type { Range } from "../../../core/settings.ts";
import { lineFrom } from "../clues.ts";
import { type Breed, PIECES } from "../pieces.ts";
import { priceOf } from "../prices.ts";
import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
import { pickPreferring } from "./changes.ts";
import { difficultyOf } from "./difficulty.ts";
import { drawGround, type Layout, strew } from "./layout.ts";

/** A shorter line tells too little, or too much. */
const SHORTEST_LINE = 4;
/** The monsters on treasure are drawn this often at most. Even the tightest cost turns up far sooner. */
const MOST_DRAWS = 5000;

export function drawDraft(settings: DelveSettings, roll: Roll): { layout: Layout; lists: Lists } | undefined {
  const difficulty = difficultyOf(settings);
  const { caches, gargoyles = 0, gems = 0 } = difficulty;
  const { pieces, isFloor } = rulesOf(settings);
  const grid = gridOf(difficulty);
  const guards = drawGuards(settings, roll);
  const symbols = guards.map((guard, index) => (index < caches ? guard.onGold : guard.symbol));
  const ground = drawGround(difficulty, symbols, roll);
  if (!ground) return undefined;
  const { layout, treasures } = ground;
  if (pieces.gargoyle) carveGargoyles(grid, layout, treasures, gargoyles, roll);

  const bag = fillBag(settings, guards);
  const length = difficulty.monsters ? difficulty.monsters - guards.length : bag.length;
  const strays = Array.from({ length }, () => takeOne(roll, bag).symbol);
  const spellGem = (at: Place): string => {
    const price = priceOf(defined(guards[treasures.indexOf(at)]));
    return spellListed({ name: grid.name(at), worth: isFloor ? drawWorth(price, roll) : null });
  };
  const gemPlaces = treasures.slice(caches, caches + gems).sort((a, b) => a - b);
  return { layout: strew(grid, layout, strays, roll), lists: gems > 0 ? { gems: gemPlaces.map(spellGem) } : {} };
}

/** Dearer guards have richer gems on the whole, but the ranges overlap so much that no worth names its guard. */
export function drawWorth(price: number, roll: Roll): number {
  const least = 1 + Math.floor(price / 23);
  const most = Math.min(MOST_WORTH, 4 + Math.floor(price / 5));
  return least + roll(most - least + 1);
}

/** The strays are drawn from a bag. Where the count of each kind is exact, the guards have come out of it already. */
function fillBag(settings: DelveSettings, guards: readonly Breed[]): Breed[] {
  const taken = difficultyOf(settings).monsters ? [] : guards;
  const { monsters, habits } = rulesOf(settings);
  // A habit has more to say the more of its monsters there are.
  const timesOf = ({ kind }: Breed): number => (taken.length === 0 && habits.some(({ mate }) => mate === kind) ? 2 : 1);
  return monsters.flatMap((breed) =>
    Array<Breed>((breed.count?.[settings.difficulty] ?? 0) * timesOf(breed))
      .fill(breed)
      .slice(taken.filter((guard) => guard === breed).length),
  );
}

/** Draws the monsters on gold and then those on gems, whose fights cost what the difficulty asks. */
function drawGuards(settings: DelveSettings, roll: Roll): Breed[] {
  const { caches, gems = 0, guardCost, mostGoldCost = Infinity } = difficultyOf(settings);
  const { monsters, isFloor } = rulesOf(settings);
  const common = monsters.filter((breed) => breed.count);
  const lone = monsters.filter((breed) => !breed.count);
  const foes = common.filter((breed) => priceOf(breed) > 0);
  const some = (length: number, breeds: readonly Breed[]): Breed[] => Array.from({ length }, () => pick(roll, breeds));

  const drawForGems = (): Breed[] => [...some(caches, common), ...some(Math.max(0, gems - lone.length), foes), ...lone];
  // On a floor, what a tile holds must not be told from its treasure.
  const drawAnyhow = (): Breed[] =>
    some(caches + gems - lone.length, common).toSpliced(caches + roll(gems), 0, ...lone);

  for (let draws = 1; ; draws++) {
    const guards = isFloor ? drawAnyhow() : drawForGems();
    const fits = costs(guardCost, guards) && costs([0, mostGoldCost], guards.slice(0, caches));
    if (fits || draws === MOST_DRAWS) return guards;
  }
}

function costs([least, most]: Range, guards: readonly Breed[]): boolean {
  const price = guards.reduce((total, guard) => total + priceOf(guard), 0);
  return price >= least && price <= most;
}

/** Turns wall tiles into gargoyles. Their lines may cross, but never run along one another. */
function carveGargoyles(grid: Grid, layout: string[], treasures: readonly Place[], count: number, roll: Roll): void {
  const walls = grid.places.filter((at) => layout[at] === "#");
  let posts = walls
    .flatMap((at) =>
      STRAIGHT.map((way, facing) => ({ at, facing, line: lineFrom(grid, at, way, (next) => walls.includes(next)) })),
    )
    .filter(({ line }) => line.length >= SHORTEST_LINE);
  for (let carved = 0; carved < count && posts.length > 0; carved++) {
    // One that watches treasure has something to count wherever repairs put the other monsters.
    const { at, facing, line } = pickPreferring(roll, posts, (post) => post.line.some((at) => treasures.includes(at)));
    layout[at] = PIECES.gargoyle.symbol.charAt(facing);
    posts = posts.filter(
      (other) => grid.distance(at, other.at) > 1 && other.line.filter((place) => line.includes(place)).length < 2,
    );
  }
}
