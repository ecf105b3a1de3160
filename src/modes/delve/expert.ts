import { rollFor } from "../../core/dice.ts";
import { InputError } from "../../core/errors.ts";
import type { Expert, Placement } from "../../core/expert.ts";
import { tryDeepDraft } from "./dealer/deep.ts";
import { tryFirstDepthDraft } from "./dealer/first-depth.ts";
import { reasoningIn } from "./guesses/doubt.ts";
import { hint } from "./hints/hint.ts";
import { isRisky } from "./hints/risk.ts";
import { rulesOf } from "./ruleset.ts";
import type { DelveSettings } from "./settings.ts";
import { solve } from "./solve.ts";
import { assess } from "./solver/report.ts";

export const expert: Expert<DelveSettings> = {
  deal,
  solve,
  winsFairly: (state) => assess(state).isWon,
  reasoningIn,
  hint,
  isRisky,
};

/** A seed needs only a few drafts. This is to rule out an endless loop. */
const MOST_DRAFTS = 500;

function deal(settings: DelveSettings, seed: string): Placement {
  const { findsAllFirst } = rulesOf(settings);
  const roll = rollFor(findsAllFirst ? `delve ${settings.depth}` : "delve", seed);
  const tryDraft = findsAllFirst ? tryDeepDraft : tryFirstDepthDraft;
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const board = tryDraft(settings, roll);
    if (board) return board;
  }
  throw new InputError("No fair board came of this seed. Try another.");
}
