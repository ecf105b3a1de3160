import { pick, rollFor } from "../../core/dice.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { KINDS, type Kind } from "../../core/monsters.ts";
import { changesIn } from "../../core/settings.ts";
import { winBy } from "../../core/solution.ts";
import type { State } from "../../core/state.ts";
import { listed } from "../../core/text.ts";
import { hitOf } from "./chart.ts";
import { gold } from "./mode.ts";
import { fastestWin, steadyWin, withShare } from "./quests.ts";
import { start, strengthOf } from "./rules.ts";
import type { Budget } from "./search.ts";
import type { GoldSettings } from "./settings.ts";
import { trueChart } from "./solve.ts";
import { leastToll } from "./tours.ts";
import { drawWorld } from "./world.ts";

/** For all the worlds drawn for one deal: about a second. */
const WORK = 3_000_000;
/** The most that proving one world may take of that. */
const WORK_A_WORLD = 800_000;

/** Draws worlds until one is proved winnable. */
export function deal(settings: GoldSettings, seed: string): string[] {
  checkRoom(settings);
  const roll = rollFor("deal", seed);
  const fairKinds = kindsToDeal(settings);
  const toss = (): Kind[] => Array.from({ length: settings.caches }, () => pick(roll, fairKinds));
  let kinds = toss();
  let roomToStart = false;

  for (let left = WORK; left > 0; left -= settings.width * settings.height) {
    // Tossing again for each world would favour weak monsters, so that is the last resort.
    if (left < WORK / 2) kinds = toss();
    const rows = drawWorld(settings, kinds, roll);
    if (!rows) continue;
    roomToStart = true;
    const budget = { left: WORK_A_WORLD };
    if (isProved(start({ mode: gold, settings, seed, rows }), budget)) return rows;
    left -= WORK_A_WORLD - budget.left;
  }
  if (!roomToStart) throw new InputError("The walls leave the hero no place to start clear of monsters. Use fewer.");
  const changes = Object.entries(changesIn(gold.settings, settings)).map((change) => change.join(" "));
  throw new InputError(
    `No world that can be won was found with ${listed(changes, "and")}. ` +
      "Try less fatigue, weaker monsters, fewer walls or more health.",
  );
}

function isProved(state: State<GoldSettings>, budget: Budget): boolean {
  const chart = trueChart(state);
  const win = withShare(budget, (share) => steadyWin(chart, share)) ?? fastestWin(chart, budget);
  return win !== undefined && winBy(state, chart.line(win), false).winnable === true;
}

function checkRoom({ width, height, caches, walls }: GoldSettings): void {
  const most = width * height - caches - 2;
  if (walls <= most) return;
  throw new InputError(
    `A ${width}×${height} world has no room for ${walls} walls beside the station, the hero and ${caches} caches. ` +
      `Use fewer than ${most}, or a larger world.`,
  );
}

/** A monster that cannot be killed may wander, but never guards gold in a world that can be won. */
function kindsToDeal(settings: GoldSettings): Kind[] {
  if (settings.scatter) return KINDS;
  const beatable = KINDS.filter((kind) => {
    const strength = strengthOf(kind, settings);
    return leastToll(hitOf(strength, settings), strength.strikes) < settings.health;
  });
  if (beatable.length === 0) {
    throw new InputError(
      `With health ${settings.health}, no monster can be killed. Raise health or shield, or lower their damage.`,
    );
  }
  if (beatable.every((kind) => strengthOf(kind, settings).strikes * settings.caches > LIMITS.actions)) {
    throw new InputError(`A win would take over ${LIMITS.actions} actions. Lower the strikes or the caches.`);
  }
  return beatable;
}
