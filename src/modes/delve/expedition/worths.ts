// Gives a floor's gems their worths, such that no simple rule finds the best haul.

import { Budget } from "../../../core/budget.ts";
import type { Roll } from "../../../core/dice.ts";
import { defined } from "../../../core/errors.ts";
import { type Lists, spellListed } from "../../../core/lists.ts";
import type { State } from "../../../core/state.ts";
import { replay } from "../../../core/step.ts";
import type { Tile } from "../../../core/tile.ts";
import { viewOf } from "../../../core/view.ts";
import { drawWorth } from "../dealer/draft.ts";
import { priceOn } from "../prices.ts";
import { STAIRS } from "../settings.ts";
import { imagineTruth } from "../solver/imagine.ts";
import { actionsOf, type Raid, raidFor } from "../solver/raid.ts";
import { RAID_WORK } from "../solver/work.ts";

interface Gem {
  /** Each gem of a floor has one bit, so a set of them is a number. */
  readonly bit: number;
  readonly name: string;
  readonly price: number;
  readonly worth: number;
}

/** A table says what a hero who arrives with some health can do. */
interface Table {
  /** These sets can be taken, with no gem to add. Every other that can is a part of one of them. */
  readonly fullest: readonly number[];
  /** Gives the most health that a win with these gems can leave. */
  healthAfter(bits: number): number;
}

/** Each greedy player goes through the gems in its own order, and takes each that a perfect plan could still add. */
const GREEDY_ORDERS: readonly ((gem: Gem) => number)[] = [
  ({ price, worth }) => price - worth / 10,
  ({ price, worth }) => price / worth,
  ({ price, worth }) => price / 1000 - worth,
];

/** A hero who takes each best haul mostly arrives with little more than the least health. */
const LIKELY_EXTRA = [0, 5, 15];
/** Worths that beat all three mostly turn up within a hundred draws, or never. */
const DRAWS = 300;
/** About this much health buys one more of haul on the next floor. */
const HEALTH_FOR_WORTH = 4;
/** A greater loss than this makes a floor no better. */
const MOST_LOSS = 4;
/** From this floor down, every greedy player must lose at the least health. */
export const FIRST_PUZZLE = 3;
/** Each greedy player who does not lose gives the worths this merit, which outweighs all else. */
const UNBEATEN = -100;
/** Each floor's best haul is to be about this at the least health, so that neither stair is plainly the richer. */
const USUAL_HAULS = [20, 20, 27, 29, 31];
const HAUL_SLACK = 1;

/** Redraws the worths of the gems that are left, and lists all. It gives nothing if none make a good enough puzzle. */
export function appraise(state: State, roll: Roll, extras: readonly number[] = LIKELY_EXTRA): Lists | undefined {
  const known = imagineTruth(state);
  const taken = viewOf(state).haul ?? 0;
  const floor = Number(known.board.settings.floor);
  const guards = known.tiles.filter(({ gem }) => gem);
  const healths = extras.map((extra) => known.health + extra).filter((health) => health <= known.board.maxHealth);
  const tables = healths.map((health) => createTable({ ...known, health }, guards));
  const lossesAt = (table: Table, gems: readonly Gem[]): number[] => lossesOf(gems, table, floor === STAIRS.length);
  const weakest = defined(tables[0]);
  const others = tables.slice(1);
  const meritOf = (gems: readonly Gem[]): number => {
    const haul = taken + worthOf(gems, bestIn(weakest, gems));
    const oddness = Math.max(0, Math.abs(haul - defined(USUAL_HAULS[floor - 1])) - HAUL_SLACK);
    const losses = lossesAt(weakest, gems);
    const unbeaten = losses.filter((loss) => loss <= 0).length;
    if (unbeaten > 0) return unbeaten * UNBEATEN - oddness;
    // The least health counts twice.
    return others.reduce((merit, table) => merit + leastOf(lossesAt(table, gems)), 2 * leastOf(losses)) - oddness;
  };

  let gems = guards.map(
    (tile, nth): Gem => ({ bit: 1 << nth, name: tile.name, price: priceOn(tile), worth: defined(tile.worth) }),
  );
  let merit = meritOf(gems);
  for (let draws = 0; draws < DRAWS; draws++) {
    const redrawn = gems.map((gem) => (roll(3) === 0 ? { ...gem, worth: drawWorth(gem.price, roll) } : gem));
    const next = meritOf(redrawn);
    if (next < merit) continue;
    gems = redrawn;
    merit = next;
  }
  if (floor >= FIRST_PUZZLE && merit <= UNBEATEN) return undefined;
  const spell = (tile: Tile): string => spellListed(gems.find(({ name }) => name === tile.name) ?? tile);
  return { gems: state.board.truth.filter(({ gem }) => gem).map(spell) };
}

function createTable(known: State, guards: readonly Tile[]): Table {
  const plan = (bits: number, keep: number): Raid | undefined =>
    raidFor(
      known,
      guards.filter((_, nth) => bits & (1 << nth)),
      new Budget(RAID_WORK),
      keep,
    );
  const mostLeft = (bits: number, least: number): number => {
    const raid = plan(bits, least + 1);
    return raid ? mostLeft(bits, replay(known, actionsOf(raid)).health) : least;
  };
  const fullest: number[] = [];
  for (let bits = (1 << guards.length) - 1; bits >= 0; bits--) {
    if (!isPartOf(fullest, bits) && plan(bits, 1)) fullest.push(bits);
  }
  const left: number[] = [];
  return {
    fullest,
    healthAfter(bits): number {
      left[bits] ??= mostLeft(bits, 0);
      return left[bits];
    },
  };
}

/** The greedy player who loses least is the one to beat. */
function leastOf(losses: readonly number[]): number {
  return Math.max(0, Math.min(MOST_LOSS, ...losses));
}

function isPartOf(sets: readonly number[], bits: number): boolean {
  return sets.some((set) => (set & bits) === bits);
}

function worthOf(gems: readonly Gem[], bits: number): number {
  return gems.reduce((sum, { bit, worth }) => (bits & bit ? sum + worth : sum), 0);
}

function bestIn({ fullest }: Table, gems: readonly Gem[]): number {
  const worths = fullest.map((bits) => worthOf(gems, bits));
  return fullest[worths.indexOf(Math.max(...worths))] ?? 0;
}

/** Says how much each greedy player falls short of the best haul, less what any health that it saves would buy below. */
function lossesOf(gems: readonly Gem[], table: Table, isLast: boolean): number[] {
  const { fullest, healthAfter } = table;
  const best = bestIn(table, gems);
  return GREEDY_ORDERS.map((rankOf) => {
    const inOrder = gems.toSorted((a, b) => rankOf(a) - rankOf(b));
    const taken = inOrder.reduce((bits, { bit }) => (isPartOf(fullest, bits | bit) ? bits | bit : bits), 0);
    const shortfall = worthOf(gems, best) - worthOf(gems, taken);
    if (shortfall === 0 || isLast) return shortfall;
    return shortfall - Math.max(0, healthAfter(taken) - healthAfter(best)) / HEALTH_FOR_WORTH;
  });
}
