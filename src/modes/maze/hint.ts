import { defined } from "../../core/errors.ts";
import { type Hint, noHint } from "../../core/expert.ts";
import { COMPASS, gridOf, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import type { Action } from "../../core/state.ts";
import { counted, percent } from "../../core/text.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { freePaths } from "../walk.ts";
import { PATH_RULE } from "./controls.ts";
import { targetsOf } from "./rules.ts";
import type { MazeSettings } from "./settings.ts";
import { survivalChance } from "./survival.ts";

export function hint(view: View<MazeSettings>): Hint {
  if (view.fight) {
    const reason = "Nothing gives the secret number away, so any guess is as good as another.";
    return {
      look: "Is there any clue to the number?",
      clues: [view.fight.at],
      reason,
      targets: [],
      action: "1",
      line: ["1"],
    };
  }
  const placesOf = (tiles: View["tiles"]): Place[] => tiles.map((tile) => tile.at);
  const exit = view.tiles.find((tile) => tile.ground === "exit");
  const goals = new Set(exit ? [exit.at] : placesOf(view.tiles.filter((tile) => tile.dark)));
  const walk = freePaths(view, PATH_RULE);
  const advise = (to: Place, reason: string): Hint => ({
    look: exit ? "Look for a way to the exit that passes no monster." : "The exit is somewhere in the fog.",
    clues: placesOf(view.tiles.filter((tile) => tile.monster || tile === exit)),
    reason,
    targets: [to],
    action: defined(walk.route(to)?.[0]),
    line: defined(walk.route(to)),
  });

  const goal = walk.places.find((at) => goals.has(at));
  if (goal !== undefined) {
    const { name } = tileAt(view, goal);
    const away = `${counted(walk.steps(goal), "move")} away`;
    return advise(
      goal,
      exit ? `The exit on ${name} is ${away}, with no fight in sight.` : `Explore toward ${name}, the nearest fog.`,
    );
  }

  const chance = survivalChance(view.health, view.settings);
  if (chance === 0) return noHint("The win is gone: monsters bar every way, and you cannot survive a fight.");
  const monster = firstMonster(view, [...goals], walk.places);
  const odds = `your chance to survive is ${percent(chance)}`;
  return advise(monster, `Monsters bar every way. Fight the one on ${tileAt(view, monster).name}: ${odds}.`);
}

/** The first monster on a way with the fewest fights, found by clearing rings of them outward from the goals. */
function firstMonster(view: View, goals: readonly Place[], nearestFirst: readonly Place[]): Place {
  let cleared = new Set(goals);
  for (;;) {
    cleared = new Set(reach(gridOf(view), [...cleared], (at) => !tileAt(view, at).monster, COMPASS).places);
    const monster = nearestFirst.find((at) => cleared.has(at));
    if (monster !== undefined) return monster;
  }
}

/** Risky: it starts a fight, or might. */
export function isRisky(view: View<MazeSettings>, action: Action): boolean {
  if (view.fight) return false;
  return targetsOf(gridOf(view), view.hero, action).some((at) => tileAt(view, at).monster);
}
