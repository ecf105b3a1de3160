import type { EventOf, GameEvent } from "./events.ts";
import type { Grid } from "./grid.ts";
import { monsterName } from "./monsters.ts";

/** The sentence for an event, or null for one that the board shows well enough. */
export function sentenceFor(event: GameEvent, grid: Grid): string | null {
  switch (event.type) {
    case "step":
    case "light":
      return null;
    case "position":
      return `You are on ${grid.name(event.at)} (x=${grid.x(event.at)}, y=${grid.y(event.at)}).`;
    case "strike":
      return `You strike the ${monsterName(event.kind)} on ${grid.name(event.at)}.`;
    case "defeat":
      return `The ${monsterName(event.kind)} is defeated.`;
    case "reveal":
      return `A ${monsterName(event.kind)} appears on ${grid.name(event.at)}!`;
    case "hit":
      return `The ${monsterName(event.kind)} on ${grid.name(event.at)} hits you for ${event.damage}.`;
    case "gold":
      return `You take the gold: ${event.taken} of ${event.caches}.`;
    case "heal":
      return `The Power Station restores ${event.healed} health.`;
    case "call":
      return callSentence(event, grid.name(event.at));
    case "fight":
      return `A monster on ${grid.name(event.at)}, with health ${event.health} and damage ${event.damage}!`;
    case "guess":
      return event.guess === event.secret
        ? `${event.guess} is right: you attack first.`
        : `Not ${event.guess} but ${event.secret}: the monster attacks first.`;
    case "blow":
      return event.by === "hero"
        ? `You hit for ${event.damage}; the monster has ${event.left} left.`
        : `The monster hits for ${event.damage}; you have ${event.left} left.`;
    case "end":
      return event.won ? "You win!" : "You lose!";
  }
}

function callSentence({ called, found, damage }: EventOf<"call">, name: string): string {
  if (found === called) return `Right! The ${monsterName(found)} on ${name} is caught asleep.`;
  const truth = found ? `A ${monsterName(found)} wakes on ${name}` : `Nothing is on ${name}`;
  return `Wrong! ${truth}, and you lose ${damage}.`;
}

export function sentences(events: readonly GameEvent[], grid: Grid): string[] {
  return events.flatMap((event) => sentenceFor(event, grid) ?? []);
}
