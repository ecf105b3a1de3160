import { choice, dealsOnly, type SettingsOf } from "../../core/settings.ts";

export const settings = {
  difficulty: dealsOnly(choice("normal", "How hard the deductions get", ["easy", "normal", "hard"])),
};

export type DelveSettings = SettingsOf<typeof settings>;
