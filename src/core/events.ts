import type { Place } from "./grid.ts";

/** The fields of each type of event. A mode declares its own types beside their words. */
export interface Events {
  step: { from: Place; at: Place };
  defeat: { at: Place; kind: string };
  timeout: { turns: number };
  end: { won: boolean };
}

export type EventOf<Type extends keyof Events> = Readonly<{ type: Type } & Events[Type]>;

/** What an action did, as far as the player can tell. Words, animation and sound all come from these. */
export type GameEvent = { [Type in keyof Events]: EventOf<Type> }[keyof Events];
