import type { Expert } from "../../core/expert.ts";
import { deal } from "./deal.ts";
import { hint, isRisky } from "./hint.ts";
import type { GoldSettings } from "./settings.ts";
import { canWin, solve } from "./solve.ts";

export const expert: Expert<GoldSettings> = {
  deal: (settings, seed) => ({ rows: deal(settings, seed) }),
  solve,
  canWin,
  hint,
  isRisky,
};
