import { layOut } from "../../core/board.ts";
import type { Fault } from "../../core/errors.ts";
import type { Level } from "../../core/mode.ts";
import { capitalised } from "../../core/text.ts";
import { type Demand, sketchOfTruth } from "./habits/sketch.ts";
import { breachName, ownerName } from "./habits/words.ts";
import { BREEDS } from "./pieces.ts";
import { rulesOf } from "./ruleset.ts";
import type { DelveSettings } from "./settings.ts";

export function faults(level: Level<DelveSettings>): Fault[] {
  const state = layOut(level, rulesOf(level.settings).health, (tile) => tile);
  const { hero, board } = state;
  const ofTiles = board.truth.flatMap(({ at, name, y, monster, gold, gem }) => {
    if (monster && board.grid.neighbours(at).includes(hero)) {
      return { cause: `The monster on ${name} is beside the hero.`, fix: "Move it away.", y };
    }
    if (!gem || (monster && !gold)) return [];
    return { cause: `The gem on ${name} is not under a monster of its own.`, fix: "Put one there, with no gold.", y };
  });
  const breaches = sketchOfTruth(state.board).breaches();
  return [...ofTiles, ...habitsOutOfDepth(level.settings), ...breaches.map(faultOfBreach)];
}

/** A habit needs its monsters to be in play. */
export function habitsOutOfDepth(settings: DelveSettings): Fault[] {
  const { habits, pieces } = rulesOf(settings);
  return habits.flatMap(({ name, kind, mate }) => {
    const absent = BREEDS.find((breed) => [kind, mate].includes(breed.kind) && !pieces[breed.kind]);
    if (!absent) return [];
    return {
      cause: `The habit ${name} needs the ${absent.name}.`,
      fix: `Use depth ${absent.depth} or deeper, or other habits.`,
      setting: "habits",
    };
  });
}

function faultOfBreach(breach: Demand): Fault {
  const { habit, tile } = breach;
  return {
    cause: `${capitalised(ownerName(breach))} has ${breachName(breach)}, which breaks the habit ${habit.name}.`,
    fix: `${habit.says}: move a monster, or take the habit off.`,
    y: tile.y,
    canRepair: true,
  };
}
