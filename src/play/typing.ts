// A keyboard needs two things that a pointer does not: a cursor, and numbers that are typed a digit at a time.

import type { Tool } from "../core/controls.ts";
import type { Direction } from "../core/grid.ts";
import { hold, pickTile, toggleMark, useOnTile } from "./picking.ts";
import type { Session } from "./session.ts";

/** Moves the cursor if it is up, and else the hero. The cursor sets out from a tile that was tapped. */
export function steer(session: Session, way: Direction): void {
  const from = session.chosen ?? session.cursor;
  session.chosen = null;
  if (from === null) session.act(way);
  else session.cursor = session.grid.toward(from, way) ?? from;
}

/** Puts the cursor where the pointer chose, or else on the hero. */
export function raiseCursor(session: Session): void {
  session.cursor = session.chosen ?? session.view.hero;
  session.chosen = null;
}

export function dropCursor(session: Session): void {
  session.cursor = null;
  session.chosen = null;
}

export function putDown(session: Session): void {
  session.hand.empty();
  dropCursor(session);
}

/** Taps the cursor's tile. The cursor stays if the player is likely to go on from there to another dark tile. */
export function pickAtCursor(session: Session): void {
  const at = session.cursor ?? session.view.hero;
  const takesTools = session.chosen === null && session.mode.controls.takesTools?.(session.view, at);
  const stays = takesTools || !session.hand.isEmpty;
  pickTile(session, at);
  session.cursor = stays && !session.isOver ? at : null;
}

/** With no tile chosen, it raises the cursor so that the player can choose one. */
export function pencilAtCursor(session: Session): void {
  const at = session.chosen ?? session.cursor;
  if (at === null) {
    raiseCursor(session);
    session.say("Move the cursor to a dark tile, then press that key again.");
  } else {
    toggleMark(session, at);
  }
}

/** A tool's key uses it on the tile at the cursor. Anywhere else it takes the tool in hand, or puts it down. */
export function useTool(session: Session, tool: Tool): void {
  const at = session.chosen ?? session.cursor;
  if (at !== null && session.mode.controls.takesTools?.(session.view, at)) {
    useOnTile(session, tool, at);
  } else {
    hold(session, tool);
    if (at === null && session.hand.tool) raiseCursor(session);
  }
}

/** A guess is made as soon as no further digit could fit. */
export function typeDigit(session: Session, digit: string): void {
  session.typed += digit;
  const guess = Number(session.typed);
  if (guess === 0 || guess * 10 > (session.asksUpTo ?? 0)) submitGuess(session);
}

export function eraseDigit(session: Session): void {
  session.typed = session.typed.slice(0, -1);
}

export function submitGuess(session: Session): void {
  const { typed, asksUpTo = 0 } = session;
  const guess = Number(typed);
  session.typed = "";
  if (Number.isInteger(guess) && guess >= 1 && guess <= asksUpTo) session.play(String(guess));
  else session.say(`${typed} is not from 1 to ${asksUpTo}. Guess again.`);
}
