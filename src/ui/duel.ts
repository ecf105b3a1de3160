import type { GameEvent } from "../core/events.ts";
import type { View } from "../core/view.ts";

/** A maze fight as a front end shows it: from when it waits for the guess until the next action. */
export interface Duel {
  /** The monster's, as drawn. */
  readonly health: number;
  readonly damage: number;
  /** The monster's health now. */
  readonly left: number;
  readonly heroBefore: number;
}

export function duelIn({ fight, health }: View): Duel | null {
  return fight && { health: fight.health, damage: fight.damage, left: fight.health, heroBefore: health };
}

export function duelAfter(duel: Duel | null, events: readonly GameEvent[]): Duel | null {
  if (!duel || events[0]?.type !== "guess") return null;
  const lefts = events.flatMap((event) => (event.type === "blow" && event.by === "hero" ? event.left : []));
  return { ...duel, left: lefts.at(-1) ?? duel.health };
}
