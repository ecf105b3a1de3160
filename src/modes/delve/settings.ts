import { LEVEL_RULES } from "../../core/level-rules.ts";
import { choice, dealsOnly, type SettingsOf } from "../../core/settings.ts";

export const settings = {
  difficulty: dealsOnly(choice("normal", "How hard the deductions get", ["easy", "normal", "hard"])),
  ...LEVEL_RULES,
};

export type DelveSettings = SettingsOf<typeof settings>;
