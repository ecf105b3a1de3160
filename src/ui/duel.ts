import type { GameEvent } from "../core/events.ts";
import type { View } from "../core/view.ts";

/** A maze fight as a front end shows it: from when it waits for the guess until the next action. */
export interface Duel {
  /** The monster's, as drawn. */
  readonly health: number;
  readonly damage: number;
  /** The monster's health now. */
  readonly left: number;
}

export function duelIn({ fight }: View): Duel | null {
  return fight && { health: fight.health, damage: fight.damage, left: fight.health };
}

export function duelAfter(before: View, events: readonly GameEvent[]): Duel | null {
  const duel = duelIn(before);
  if (!duel || events[0]?.type !== "guess") return null;
  const lefts = events.flatMap((event) => (event.type === "blow" && event.by === "hero" ? event.left : []));
  return { ...duel, left: lefts.at(-1) ?? duel.health };
}
