import { Budget } from "../../core/budget.ts";
import { pick, rollFor } from "../../core/dice.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { changesIn } from "../../core/settings.ts";
import { winBy } from "../../core/solution.ts";
import type { State } from "../../core/state.ts";
import { listed } from "../../core/text.ts";
import { gold } from "./mode.ts";
import { packWithSecrets } from "./packed.ts";
import { KINDS, type Kind } from "./pieces.ts";
import { steadyWin } from "./plans.ts";
import { hitOf, start, strengthOf } from "./rules.ts";
import type { GoldSettings } from "./settings.ts";
import { leastHits } from "./stops.ts";
import { drawWorld } from "./world.ts";

/** For each round of drawing worlds. */
const WORK = 300_000;

/**
 * Each round gives up a little more randomness, and only harsh settings get past the first.
 * Tossing the kinds again for each world would favour weak monsters, so that comes last.
 */
const ROUNDS = [
  { nearStation: false, tossAgain: false },
  { nearStation: true, tossAgain: false },
  { nearStation: true, tossAgain: true },
];

/** Draws worlds until one is proved winnable. */
export function deal(settings: GoldSettings, seed: string): string[] {
  checkRoom(settings);
  const roll = rollFor("deal", seed);
  const coin = kindsToDeal(settings);
  const toss = (): Kind[] => Array.from({ length: settings.caches }, () => pick(roll, coin));
  const firstToss = toss();

  for (const { nearStation, tossAgain } of ROUNDS) {
    for (const budget = new Budget(WORK); !budget.isSpent; budget.spend((settings.width * settings.height) >> 1)) {
      const kinds = tossAgain ? toss() : firstToss;
      const ranges = kinds.map((kind) => (nearStation ? roundTrip(kind, settings) : Infinity));
      const rows = drawWorld(settings, kinds, ranges, roll);
      if (rows && isProved(start({ mode: gold, settings, seed, rows }), budget)) return rows;
    }
  }
  const changes = Object.entries(changesIn(gold.settings, settings)).map((change) => change.join(" "));
  throw new InputError(
    `No world that can be won was found with ${listed(changes, "and")}. ` +
      `Try less fatigue, weaker monsters, fewer walls or more health${settings["max-turns"] ? " or turns" : ""}.`,
  );
}

function isProved(state: State<GoldSettings>, budget: Budget): boolean {
  const game = packWithSecrets(state);
  const win = steadyWin(game, budget);
  return win !== undefined && winBy(state, game.line(win), false).winnable === true;
}

/** The health that it must cost to kill a monster of this kind, between two recharges. */
function fightCost(kind: Kind, settings: GoldSettings): number {
  const strength = strengthOf(kind, settings);
  return hitOf(strength, settings) * leastHits(strength.strikes);
}

/** How far from the station a cache can lie, for a hero who must win it and walk back. */
function roundTrip(guard: Kind, settings: GoldSettings): number {
  const spare = settings.health - (settings.scatter ? 0 : fightCost(guard, settings));
  return spare / (2 * settings.fatigue);
}

function checkRoom({ width, height, caches, walls }: GoldSettings): void {
  const most = width * height - caches - 2;
  if (walls <= most) return;
  throw new InputError(
    `A ${width}×${height} world has no room for ${walls} walls beside the station, the hero and ${caches} caches. ` +
      `Use ${most} at the very most, or a larger world.`,
  );
}

/** A monster that cannot be killed may lurk somewhere, but never guards gold in a world that can be won. */
function kindsToDeal(settings: GoldSettings): Kind[] {
  if (settings.scatter) return KINDS;
  const killable = KINDS.filter((kind) => fightCost(kind, settings) < settings.health);
  if (killable.length === 0) {
    throw new InputError(
      `With health ${settings.health}, no monster can be killed. Raise health or shield, or lower their damage.`,
    );
  }
  if (killable.every((kind) => strengthOf(kind, settings).strikes * settings.caches > LIMITS.actions)) {
    throw new InputError(`A win would take over ${LIMITS.actions} actions. Lower the strikes or the caches.`);
  }
  return killable;
}
