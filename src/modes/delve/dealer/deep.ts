// Deals for the player who finds every monster first.

import { pick, type Roll } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import type { Placement } from "../../../core/expert.ts";
import { type Grid, gridOf, type Place, STRAIGHT } from "../../../core/grid.ts";
import { viewOf } from "../../../core/view.ts";
import { lineFrom, suspectsIn } from "../clues.ts";
import { type Breed, PIECES } from "../pieces.ts";
import { priceOf } from "../prices.ts";
import { rulesOf } from "../ruleset.ts";
import type { DelveSettings } from "../settings.ts";
import { imagineTruth } from "../solver/imagine.ts";
import { hintWork } from "../solver/work.ts";
import { moveStray, pickPreferring } from "./changes.ts";
import { DEEP_DIFFICULTIES } from "./difficulty.ts";
import { drawGround, type Layout, openVacancy } from "./layout.ts";
import { findingTactics, hasGoodRaid, shortfallOf } from "./promises.ts";
import { repair, rowsOf, startOf, type Test } from "./trials.ts";

const PATIENCE = 80;
/** A shorter line tells too little, or too much. */
const SHORTEST_LINE = 4;
/** The monsters on treasure are drawn this often at most. Even the tightest cost turns up far sooner. */
const MOST_DRAWS = 5000;

export function tryDeepDraft(settings: DelveSettings, roll: Roll): Placement | undefined {
  const difficulty = DEEP_DIFFICULTIES[settings.difficulty];
  const grid = gridOf(difficulty);
  const draft = drawDraft(settings, roll);
  const listed = draft.gems.length > 0 ? { lists: { gems: draft.gems.map((at) => grid.name(at)) } } : {};
  const test: Test = {
    settings,
    grid,
    ...listed,
    tactics: findingTactics(difficulty.mostClues),
    work: hintWork(settings),
    shortfallOf: (line, bar) => shortfallOf(line, settings, bar),
  };
  // Repairs bring in no kind of monster and never change what the treasure costs, so a draft must start with both right.
  const start = startOf(test, draft.layout);
  const hasEveryKind = suspectsIn(viewOf(start)).kinds.length === rulesOf(settings).monsters.length;
  if (!hasEveryKind || !hasGoodRaid(imagineTruth(start), settings)) return undefined;

  const layout = repair(test, draft.layout, (trial) => moveStray(trial, roll), PATIENCE);
  return layout && { rows: rowsOf(grid, layout), ...listed };
}

/** A first draft looks right, but is seldom fair. */
function drawDraft(settings: DelveSettings, roll: Roll): { layout: Layout; gems: Place[] } {
  const difficulty = DEEP_DIFFICULTIES[settings.difficulty];
  const { caches, monsters, gargoyles } = difficulty;
  const { pieces, monsters: breeds } = rulesOf(settings);
  const grid = gridOf(difficulty);
  const guards = drawGuards(settings, roll);
  const symbols = guards.map((guard, index) => (index < caches ? guard.onGold : guard.symbol));
  const { layout, treasures } = drawGround(difficulty, symbols, roll);
  if (pieces.gargoyle) carveGargoyles(grid, layout, treasures, gargoyles, roll);

  const bag = breeds.flatMap((breed) => Array<Breed>(breed.count?.[settings.difficulty] ?? 0).fill(breed));
  for (let count = guards.length; count < monsters; count++) {
    const [stray] = bag.splice(roll(bag.length), 1);
    layout[openVacancy(grid, layout, roll)] = defined(stray).symbol;
  }
  const gems = pieces.gem ? treasures.slice(caches) : [];
  return { layout, gems: gems.sort((a, b) => a - b) };
}

/** Draws the monsters on gold and then those on gems, whose fights cost what the difficulty asks. No gem is free. */
function drawGuards(settings: DelveSettings, roll: Roll): Breed[] {
  const { caches, gems, guardCost, guardCostWithGems } = DEEP_DIFFICULTIES[settings.difficulty];
  const { pieces, monsters } = rulesOf(settings);
  const [least, most] = pieces.gem ? guardCostWithGems : guardCost;
  const common = monsters.filter((breed) => breed.count);
  const lone = monsters.filter((breed) => !breed.count);
  const foes = common.filter((breed) => priceOf(breed) > 0);
  const some = (length: number, breeds: readonly Breed[]): Breed[] => Array.from({ length }, () => pick(roll, breeds));

  for (let draws = 1; ; draws++) {
    const guards = [...some(caches, common), ...some(pieces.gem ? gems - lone.length : 0, foes), ...lone];
    const price = guards.reduce((total, guard) => total + priceOf(guard), 0);
    if ((price >= least && price <= most) || draws === MOST_DRAWS) return guards;
  }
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
