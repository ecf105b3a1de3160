import type { Range } from "../../core/settings.ts";
import type { MazeSettings } from "./settings.ts";

/** The blows that a monster of this health lands before it falls, and the chance of each count after a blind guess. */
export function blowsTaken(health: number, settings: MazeSettings): [blows: number, chance: number][] {
  const needed = Math.ceil(health / settings.damage);
  const right = 1 / settings["guess-range"];
  return [
    [needed - 1, right],
    [needed, 1 - right],
  ];
}

export function span([least, most]: Range): number {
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
