import type { GameEvent } from "../../core/events.ts";
import { type Goal, helpTaken, ifAny, type Scoring } from "../../core/scoring.ts";
import { readCall } from "./calls.ts";
import { gemsOn } from "./rules.ts";

function isWrongCall(event: GameEvent): boolean {
  return event.type === "call" && event.damage > 0;
}

/** Nothing is gained by hurrying, so turns do not count. */
export const scoring: Scoring = {
  goals(game): [Goal, Goal] {
    const { view, start, line } = game;
    const wrongCalls = line.filter(({ events }) => events.some(isWrongCall)).length;
    const hidden = Object.values(view.hidden ?? {}).reduce((sum, count) => sum + count, 0);
    return [
      { goal: "No wrong call, hint or undo", misses: [...ifAny(wrongCalls, "wrong call"), ...helpTaken(game)] },
      {
        goal: gemsOn(start.tiles) > 0 ? "Find every monster, take every gem" : "Find every monster",
        misses: [
          ...ifAny(hidden, "monster").map((monsters) => `${monsters} still hidden`),
          ...ifAny(gemsOn(view.tiles), "gem").map((gems) => `${gems} left`),
        ],
      },
    ];
  },
  hasPar: false,
  calls: { includes: (action) => readCall(action) !== undefined, isWrong: isWrongCall },
};
