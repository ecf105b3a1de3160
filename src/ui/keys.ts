import type { GameEvent } from "../core/events.ts";
import { COMPASS } from "../core/grid.ts";
import { type Binding, bindingsOf, WAYS } from "./bindings.ts";
import type { Lobby } from "./lobby.ts";

/**
 * Handles a key, or gives undefined if it is not ours. It is named by its character, and then by the one that its
 * position has on a US keyboard, so that any layout can play. A `held` key is one that the keyboard is repeating.
 */
export function press(
  lobby: Lobby,
  [character = "", position = ""]: readonly string[],
  held = false,
): Promise<void> | undefined {
  const key = isBound(lobby, character) ? character : position;
  const binding = bindingsOf(lobby).find(({ keys, when }) => keys.includes(key) && when(lobby));
  if (!binding) return undefined;
  if (!held) lastPressed.set(lobby, binding);
  return held && !mayRepeat(lobby, binding) ? Promise.resolve() : lobby.run(() => binding.run(lobby, key));
}

/** A diagonal's key is free in a game that has none: on a French keyboard, z and q stand where w and a do. */
function isBound(lobby: Lobby, key: string): boolean {
  const isSpare = COMPASS.some(
    (way) => WAYS[way].split(" ").includes(key) && !lobby.session.mode.directions.includes(way),
  );
  return bindingsOf(lobby).some(({ keys, when }) => keys.includes(key) && (!isSpare || when(lobby)));
}

/** What a player must have a moment to see before a held key goes on. */
const ALARMS: readonly GameEvent["type"][] = ["reveal", "hit", "strike", "fight", "guess", "end"];

const lastPressed = new WeakMap<Lobby, Binding>();

/** A held key goes on doing only what it first did: a y that said yes must not turn into redo. */
function mayRepeat(lobby: Lobby, binding: Binding): boolean {
  const { events, question, cursor } = lobby.session;
  const isAlarmed = question !== null || events.some(({ type }) => ALARMS.includes(type));
  const isCalm = !isAlarmed || cursor !== null || lobby.playback !== null;
  return binding.repeats === true && lastPressed.get(lobby) === binding && isCalm;
}

/** The keys that do something now, each with what it does. */
export function keyHelp(lobby: Lobby): string[][] {
  return bindingsOf(lobby).flatMap(({ help, when }) => (help && when(lobby) ? [help.split(": ")] : []));
}
