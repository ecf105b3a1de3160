import type { Place } from "../core/grid.ts";
import { canCall, type DelveKind, spellCall, uncallable } from "../modes/delve/calls.ts";
import type { Session } from "./session.ts";

/** Puts the cursor where the pointer chose, or else on the hero. */
export function raiseCursor(session: Session): void {
  session.cursor = session.chosen ?? session.view.hero;
  session.chosen = null;
}

export function dropCursor(session: Session): void {
  [session.cursor, session.chosen] = [null, null];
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

export function call(session: Session, kind: DelveKind): void {
  atCursor(session, (at) => {
    const tile = session.grid.name(at);
    if (canCall(session.view, session.grid, at)) session.play(spellCall({ kind, tile }));
    else session.say(uncallable(tile));
  });
}
