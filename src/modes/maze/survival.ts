import { defined } from "../../core/errors.ts";
import type { Range } from "../../core/settings.ts";
import type { MazeState } from "./rules.ts";
import type { MazeSettings } from "./settings.ts";

/** The work of `survivalOdds` grows with the health times the ranges of the monsters. */
const MOST_SUMS = 2_000_000;

/** The blows that a monster of this health lands before it falls, and the chance of each count after a blind guess. */
function blowsTaken(health: number, settings: MazeSettings): [blows: number, chance: number][] {
  const needed = Math.ceil(health / settings.damage);
  const right = 1 / settings["guess-range"];
  return [
    [needed - 1, right],
    [needed, 1 - right],
  ];
}

function span([least, most]: Range): number {
  return most - least + 1;
}

/** The exact chance that a player with this health survives a monster not yet drawn. */
export function survivalChance(health: number, settings: MazeSettings): number {
  const { "monster-health": healths, "monster-damage": damages } = settings;
  let sum = 0;
  for (let monster = healths[0]; monster <= healths[1]; monster++) {
    for (const [blows, chance] of blowsTaken(monster, settings)) {
      const mostBorne = blows === 0 ? Infinity : Math.floor((health - 1) / blows);
      sum += chance * Math.max(0, span([damages[0], Math.min(damages[1], mostBorne)]));
    }
  }
  return sum / (span(healths) * span(damages));
}

/** The chance of living through no more fights, one more, and so on up to `most`. */
export function survivalOdds({ health, own: fight, board }: MazeState, most: number): number[] | undefined {
  const { settings } = board;
  if (health * span(settings["monster-health"]) > MOST_SUMS) return undefined;
  // To survive with health n is to lose less than n, so the steps between those chances are the chances of each loss.
  const survives = Array.from({ length: health }, (_, loss) => survivalChance(loss + 1, settings));
  const losses = survives
    .map((chance, loss) => ({ loss, chance: chance - (survives[loss - 1] ?? 0) }))
    .filter(({ chance }) => chance > 0);
  if (health * losses.length > MOST_SUMS) return undefined;

  // The chance of having lost 0 health, 1 health and so on, for as long as the player lives.
  const opening: [number, number][] = fight ? blowsTaken(fight.monster[0], settings) : [[0, 1]];
  let lost = survives.map((_, sum) =>
    total(opening.map(([blows, chance]) => (blows * (fight?.monster[1] ?? 0) === sum ? chance : 0))),
  );
  const odds = [total(lost)];
  while (odds.length <= most) {
    lost = lost.map((_, sum, before) =>
      total(losses.map(({ loss, chance }) => (loss > sum ? 0 : chance * defined(before[sum - loss])))),
    );
    odds.push(total(lost));
  }
  return odds;
}

export function total(numbers: Iterable<number>): number {
  let sum = 0;
  for (const number of numbers) sum += number;
  return sum;
}
