import type { Duel } from "../core/display.ts";
import type { GameEvent } from "../core/events.ts";
import { isLucky } from "./calls.ts";
import type { Session } from "./session.ts";

export interface Message {
  /** The key is the same for as long as the message stands, so that a screen reader reads it once. */
  readonly key: string;
  readonly text: string;
  /** The type of the event gives the message its colour. */
  readonly type: GameEvent["type"] | "note";
  /** The message came of the latest input. */
  readonly isNew: boolean;
}

const LOG_LENGTH = 100;
/** Most steps say nothing, so the search for messages must stop somewhere. */
const MOVES_IN_LOG = 500;

/** Tells the end of the story of a game's line, and then the notes. A replay's win or loss is not the player's. */
export function logOf({ game, mode, grid, events, notes, revision, isReplay }: Session): Message[] {
  const latestFirst: Message[] = [];
  let age = 0;
  for (const [back, move] of game.lastMoves(MOVES_IN_LOG).reverse().entries()) {
    for (const event of move.events.toReversed()) {
      const text = mode.display.event(event, grid, isLucky(game, move));
      const isNew = age++ < events.length;
      if (text) latestFirst.push({ key: `${game.played - back} ${text}`, text, type: event.type, isNew });
    }
    if (latestFirst.length >= LOG_LENGTH) break;
  }
  const story = latestFirst.slice(0, LOG_LENGTH).filter(({ type }) => type !== "end" || !isReplay);
  const said = notes.map((text, nth): Message => ({ key: `${revision}.${nth}`, text, type: "note", isNew: true }));
  return [...story.reverse(), ...said];
}

/** A duel shows from when it waits for an answer until the action after it. */
export function duelOf({ mode: { display }, view, before, events }: Session): Duel | undefined {
  return display.duel?.(view, []) ?? (events.length > 0 ? display.duel?.(before, events) : undefined);
}
