import type { Controls, Plan, Question } from "../../core/controls.ts";
import { gridOf, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import { capitalised } from "../../core/text.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { walkAlong } from "../walk.ts";
import { canCall, readCall, spellCall } from "./calls.ts";
import { KINDS, PIECES, shortName } from "./pieces.ts";
import type { DelveSettings } from "./settings.ts";
import { mayHide } from "./solver/ground.ts";

function warning(view: View, at: Place): Question | undefined {
  const { number, name } = tileAt(view, at);
  if (!number) return undefined;
  const text = `Step onto ${name} and take ${number} damage?${number >= view.health ? " That would kill you." : ""}`;
  return { text, yes: "Step", at };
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
    const isFree = (at: Place): boolean => tileAt(view, at).number === 0 && tileAt(view, at).ground !== "station";
    const { monster } = tileAt(view, to);
    const hitsBack = monster !== null && !(monster.asleep && monster.strikes === 1);
    const plan = walkAlong(view, reach(gridOf(view), view.hero, isFree).route(to), to, hitsBack);
    return plan.actions.length > 0 ? { ...plan, question: warning(view, to) } : plan;
  },

  refusal(view, action): string | undefined {
    const call = readCall(action);
    const at = call && gridOf(view).named(call.tile);
    if (!call || (at !== undefined && canCall(view, gridOf(view), at))) return undefined;
    return `${call.tile} cannot be called: a call needs a dark tile beside a lit one.`;
  },
};
