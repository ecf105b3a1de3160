import type { Controls, Plan, Question } from "../../core/controls.ts";
import { gridOf, type Place, STRAIGHT } from "../../core/grid.ts";
import { capitalised } from "../../core/text.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { walkTo } from "../walk.ts";
import { canCall, contentsAt, readCall, spellCall } from "./calls.ts";
import { mayHide } from "./clues.ts";
import { PIECES, shortName } from "./pieces.ts";
import { type DelveSettings, isDeep } from "./settings.ts";
import { damageOn, isFree, isPrey, isStation } from "./solver/ground.ts";
import { withStrikes } from "./solver/walks.ts";

function warning(view: View, at: Place): Question | undefined {
  const tile = tileAt(view, at);
  const damage = damageOn(tile);
  if (damage === 0) return undefined;
  const text = `Step onto ${tile.name} and take ${damage} damage?${damage >= view.health ? " That would kill you." : ""}`;
  return { text, yes: "Step", at };
}

function obstacleOn(view: View, tile: Tile): string | undefined {
  if (isFree(view, tile)) return undefined;
  if (tile.monster) return "the monster";
  if (isStation(tile)) return "the Power Station";
  return tile.dark ? "the dark" : `the ${damageOn(tile)} damage`;
}

export const controls: Controls<DelveSettings> = {
  tools: (settings) =>
    contentsAt(settings).map((kind) => ({
      label: capitalised(kind === "empty" ? kind : shortName(kind)),
      key: kind === "empty" ? "e" : PIECES[kind].symbol,
      icon: kind,
      actionOn: (tile) => spellCall({ kind, tile }),
    })),
  takesTools: (view, at) => (isDeep(view.settings) ? tileAt(view, at).dark : mayHide(tileAt(view, at))),
  warning,

  walk(view, to): Plan {
    const hitsBack = tileAt(view, to).monster !== null && !isPrey(tileAt(view, to));
    const plan = walkTo(view, { ways: STRAIGHT, obstacleOn: (tile) => obstacleOn(view, tile) }, to, hitsBack);
    if (plan.actions.length === 0) return plan;
    return { ...plan, actions: withStrikes(view, plan.actions, to), question: warning(view, to) };
  },

  refusal(view, action): string | undefined {
    const call = readCall(action);
    const at = call && gridOf(view).named(call.tile);
    if (!call || (at !== undefined && canCall(view, gridOf(view), at, call.kind))) return undefined;
    if (at !== undefined && canCall(view, gridOf(view), at, "empty")) return `No monster can hide on ${call.tile}.`;
    const orLine = view.tiles.some((tile) => tile.facing) ? ", or in a gargoyle's line" : "";
    return `${call.tile} cannot be called: a call needs a dark tile beside a lit one${orLine}.`;
  },
};
