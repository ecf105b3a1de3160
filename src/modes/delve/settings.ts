import { LEVEL_RULES } from "../../core/level-rules.ts";
import { choice, dealsOnly, optional, type SettingsOf, whole } from "../../core/settings.ts";

export const settings = {
  difficulty: dealsOnly(choice("normal", "How hard the deductions get", ["easy", "normal", "hard"])),
  depth: optional(whole(1, "Each depth adds an idea: empty calls, the imp, gargoyles, gems, the dragon", 1, 6)),
  ...LEVEL_RULES,
};

export type DelveSettings = SettingsOf<typeof settings>;
export type Depth = Pick<DelveSettings, "depth">;

export function depthOf({ depth = 1 }: Depth): number {
  return depth;
}

/** Below the first depth, tiles can be called empty, and a monster that one strike would kill flees from a right call. */
export function isDeep(settings: Depth): boolean {
  return depthOf(settings) > 1;
}
