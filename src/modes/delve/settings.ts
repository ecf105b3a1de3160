import { LEVEL_RULES } from "../../core/level-rules.ts";
import { choice, dealsOnly, optional, type Settings, type SettingsOf, whole } from "../../core/settings.ts";

export const settings = {
  difficulty: dealsOnly(choice("normal", "How hard the deductions get", ["easy", "normal", "hard"])),
  depth: optional(whole(1, "Each depth adds an idea: empty calls, the imp, gargoyles, gems, the dragon", 1, 6)),
  ...LEVEL_RULES,
};

export type DelveSettings = SettingsOf<typeof settings>;

/** The daily is dealt with these settings, from Monday to Sunday. */
export const WEEK: readonly Settings[] = [
  { depth: 2, difficulty: "easy" },
  { depth: 2 },
  { depth: 3 },
  { depth: 4 },
  { depth: 5 },
  { depth: 6 },
  { depth: 6, difficulty: "hard" },
];
