import { DIRECTION_WORDS } from "../core/actions.ts";
import { isDirection } from "../core/grid.ts";
import type { Action } from "../core/mode.ts";
import { monsterName } from "../core/monsters.ts";
import { readCall } from "../modes/delve/calls.ts";

/** "go north", "call c3 a little monster", "guess 2" */
export function actionWords(action: Action): string {
  const call = readCall(action);
  if (call) return `call ${call.tile} a ${monsterName(call.kind)}`;
  if (isDirection(action)) return `go ${DIRECTION_WORDS[action][0]}`;
  return Number(action) ? `guess ${action}` : action.toLowerCase();
}
