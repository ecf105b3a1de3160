import type { Controls, Plan, Question } from "../../core/controls.ts";
import { gridOf, type Place, STRAIGHT } from "../../core/grid.ts";
import { capitalised } from "../../core/text.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { walkTo } from "../walk.ts";
import { canCall, readCall, spellCall } from "./calls.ts";
import { mayHide } from "./clues.ts";
import { KINDS, PIECES, shortName } from "./pieces.ts";
import type { DelveSettings } from "./settings.ts";
import { damageOn, isPrey, isSafe, isStation } from "./solver/ground.ts";

function warning(view: View, at: Place): Question | undefined {
  const tile = tileAt(view, at);
  const damage = damageOn(tile);
  if (damage === 0) return undefined;
  const text = `Step onto ${tile.name} and take ${damage} damage?${damage >= view.health ? " That would kill you." : ""}`;
  return { text, yes: "Step", at };
}

function obstacleOn(tile: Tile): string | undefined {
  if (tile.monster) return "the monster";
  if (isStation(tile)) return "the Power Station";
  if (tile.dark) return "the dark";
  return isSafe(tile) ? undefined : `the ${damageOn(tile)} damage`;
}

export const controls: Controls<DelveSettings> = {
  tools: () =>
    KINDS.map((kind) => ({
      label: capitalised(shortName(kind)),
      key: PIECES[kind].symbol,
      icon: kind,
      actionOn: (tile) => spellCall({ kind, tile }),
    })),
  takesTools: (view, at) => mayHide(tileAt(view, at)),
  warning,

  walk(view, to): Plan {
    const hitsBack = tileAt(view, to).monster !== null && !isPrey(tileAt(view, to));
    const plan = walkTo(view, { ways: STRAIGHT, obstacleOn }, to, hitsBack);
    return plan.actions.length > 0 ? { ...plan, question: warning(view, to) } : plan;
  },

  refusal(view, action): string | undefined {
    const call = readCall(action);
    const at = call && gridOf(view).named(call.tile);
    if (!call || (at !== undefined && canCall(view, gridOf(view), at))) return undefined;
    return `${call.tile} cannot be called: a call needs a dark tile beside a lit one.`;
  },
};
