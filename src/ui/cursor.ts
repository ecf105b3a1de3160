import type { Tool } from "../core/controls.ts";
import type { Place } from "../core/grid.ts";
import type { Session } from "./session.ts";

/** Puts the cursor where the pointer chose, or else on the hero. */
export function raiseCursor(session: Session): void {
  session.cursor = session.chosen ?? session.view.hero;
  session.chosen = null;
}

export function dropCursor(session: Session): void {
  [session.cursor, session.chosen] = [null, null];
}

/** As a tap would. The cursor stays on a tile that waits for a tool, to go on from there to the next. */
export function pickAtCursor(session: Session): void {
  session.pick(session.cursor ?? session.view.hero);
  session.cursor = session.chosen;
}

/** Does something at the tile in hand. With none, it raises the cursor so that the player can choose one. */
export function atCursor(session: Session, act: (at: Place) => void): void {
  const at = session.chosen ?? session.cursor;
  if (at === null) {
    raiseCursor(session);
    session.say("Move the cursor to a dark tile, then press that key again.");
  } else {
    act(at);
  }
}

export function useTool(session: Session, tool: Tool): void {
  atCursor(session, (at) => session.play(tool.actionOn(session.grid.name(at))));
}
