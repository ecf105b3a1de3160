import { rollFor } from "../../../core/dice.ts";
import { InputError } from "../../../core/errors.ts";
import type { Placement } from "../../../core/expert.ts";
import { type DelveSettings, depthOf, isDeep } from "../settings.ts";
import { tryDeepDraft } from "./deep.ts";
import { tryFirstDepthDraft } from "./first-depth.ts";

/** A seed needs only a few drafts. This is to rule out an endless loop. */
const MOST_DRAFTS = 500;

export function deal(settings: DelveSettings, seed: string): Placement {
  const roll = rollFor(isDeep(settings) ? `delve ${depthOf(settings)}` : "delve", seed);
  const tryDraft = isDeep(settings) ? tryDeepDraft : tryFirstDepthDraft;
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const board = tryDraft(settings, roll);
    if (board) return board;
  }
  throw new InputError("No fair board came of this seed. Try another.");
}
