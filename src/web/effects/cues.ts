import type { GameEvent } from "../../core/events.ts";

/** An event and its moment in milliseconds, which animation and sound both keep to. */
export interface Cue<E extends GameEvent = GameEvent> {
  readonly event: E;
  readonly at: number;
  readonly lasts: number;
}

const PACE: Partial<Record<GameEvent["type"], number>> = {
  step: 90,
  strike: 130,
  reveal: 90,
  hit: 170,
  guess: 250,
  blow: 380,
};
/** A long walk or a long fight is hurried, so that it takes no more than this. */
const LONGEST = { step: 500, blow: 3000 } as const;
const MOST_BLOWS = 40;

export function cuesOf(events: readonly GameEvent[]): Cue[] {
  const count = (type: GameEvent["type"]): number => events.filter((event) => event.type === type).length;
  const shown = count("blow") > MOST_BLOWS ? events.slice(-MOST_BLOWS) : events;
  const hurried = { step: LONGEST.step / count("step"), blow: LONGEST.blow / Math.min(MOST_BLOWS, count("blow")) };
  let now = 0;
  return shown.map((event) => {
    const { type } = event;
    const lasts = Math.min(PACE[type] ?? 0, type === "step" || type === "blow" ? hurried[type] : Infinity);
    now += lasts;
    return { event, at: now - lasts, lasts };
  });
}
