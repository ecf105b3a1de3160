import type { Controls } from "../../core/controls.ts";
import { gridOf } from "../../core/grid.ts";
import { capitalised } from "../../core/text.ts";
import { tileAt } from "../../core/tile.ts";
import { canCall, contentsAt, letterOf, readCall, spellCall } from "./calls.ts";
import { mayHide } from "./clues.ts";
import { PIECES, shortName } from "./pieces.ts";
import { collect, isTimeToCollect, walk, warning } from "./plans.ts";
import { WRONG_CALL } from "./rules.ts";
import { type DelveSettings, isDeep } from "./settings.ts";

export const controls: Controls<DelveSettings> = {
  commands: () => [{ label: "Collect", key: "f", icon: "collect", plan: collect, isDue: isTimeToCollect }],
  tools: (settings) =>
    contentsAt(settings).map((kind) => ({
      label: capitalised(kind === "empty" ? kind : shortName(kind)),
      key: kind === "empty" ? "e" : PIECES[kind].symbol,
      icon: kind,
      letter: letterOf(kind),
      actionOn: (tile) => spellCall({ kind, tile }),
    })),
  caution: `Wrong costs ${WRONG_CALL}.`,
  takesTools: (view, at) => (isDeep(view.settings) ? tileAt(view, at).dark : mayHide(tileAt(view, at))),
  walk,
  warning,

  refusal(view, action): string | undefined {
    const call = readCall(action);
    const at = call && gridOf(view).named(call.tile);
    if (!call || (at !== undefined && canCall(view, gridOf(view), at, call.kind))) return undefined;
    if (at !== undefined && canCall(view, gridOf(view), at, "empty")) return `No monster can hide on ${call.tile}.`;
    const orLine = view.tiles.some((tile) => tile.facing) ? ", or in a gargoyle's line" : "";
    return `${call.tile} cannot be called: a call needs a dark tile beside a lit one${orLine}.`;
  },
};
