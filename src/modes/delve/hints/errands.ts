import { defined } from "../../../core/errors.ts";
import type { Hint } from "../../../core/expert.ts";
import { listed } from "../../../core/text.ts";
import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { kindOf, PIECES } from "../pieces.ts";
import { damageOn, isStation, priceOn } from "../solver/ground.ts";
import type { Raid } from "../solver/raid.ts";
import type { Errand, Move } from "../solver/tactics.ts";
import { explainCall } from "./calls.ts";

/** A move as a player is told it. */
export function explain(view: View, move: Move): Hint {
  const doing = { targets: [move.tile.at], action: defined(move.actions[0]), line: move.actions };
  if (move.type === "call") {
    return { ...explainCall(move), clues: move.clues.map(({ tile }) => tile.at), ...doing };
  }
  const [look, reason] = move.type === "raid" ? explainRaid(move.plan) : explainErrand(view, move.type, move.tile);
  return { look, clues: [], reason, ...doing };
}

function explainRaid(plan: Raid): [look: string, reason: string] {
  const jobs = plan.flatMap(({ tile }) => {
    if (tile.monster) return `fight ${tile.name} for ${priceOn(tile)}`;
    return isStation(tile) ? "refill" : [];
  });
  const order = jobs.length > 0 ? `Your health will last if you ${listed(jobs, "and then")}. ` : "";
  return [
    "You can see all that you need. Look at the treasure and your health.",
    `${order}Now ${nextMove(defined(plan[0]).tile)}.`,
  ];
}

function explainErrand(view: View, errand: Errand, tile: Tile): [look: string, reason: string] {
  const { name, gold, monster } = tile;

  switch (errand) {
    case "finish":
      return [
        "Look beside you.",
        `${priceOn(tile) > 0 ? "Go on striking" : "One more strike kills"} ${foe(tile)}, and nothing else can hit you here.`,
      ];
    case "chore":
      if (monster) {
        const gain = gold ? "it sits on gold" : "the number under it will tell you about the dark beside it";
        return [
          "A sleeper covers its own number. Look for one that you can strike for free.",
          `Killing ${foe(tile)} costs nothing, and ${gain}.`,
        ];
      }
      return gold
        ? ["Look for gold that you can reach.", `Nothing guards the gold on ${name} now, and the way there is free.`]
        : ["Look for the way out.", `You have all the gold, and the way to the exit on ${name} is free.`];
    case "fight":
      return [
        "Look for a fight that you cannot avoid.",
        `No win avoids ${foe(tile)}: it ${gold ? "sits on gold" : "blocks the only way on"}. The fight costs ${priceOn(tile)}.`,
      ];
    case "uncover":
      return [
        "No call is left. Look for a fight that you need anyway, beside the dark.",
        `You need to fight ${foe(tile)} anyway, and the number under it will tell you about the dark. The fight costs ${priceOn(tile)}.`,
      ];
    case "refill":
      return [
        "Look at your health.",
        `At ${view.health} health a fight would kill you, so now is the time to refill at the station on ${name}.`,
      ];
    case "cross":
      return ["Look at the station.", `The only way on leads over the station on ${name}, so it has to be spent now.`];
    case "endgame":
      return [
        "You can see all that you need. Look for the cheapest way to finish.",
        `There is a whole win over ground that you know. To follow it, ${nextMove(tile)}.`,
      ];
    case "clear":
      return [
        "Look at the monsters that are awake.",
        `An awake monster is in the way of the win, and you can afford to kill it. For the cheapest attack, ${nextMove(tile)}.`,
      ];
    case "retreat":
      return ["Look at the number under you.", `Every turn spent here hurts. To get clear, ${nextMove(tile)}.`];
  }
}

function foe({ name, monster }: Tile): string {
  return `the ${PIECES[kindOf(defined(monster))].name} on ${name}`;
}

function nextMove(tile: Tile): string {
  if (tile.monster) return `strike ${foe(tile)}`;
  if (damageOn(tile) > 0) return `step onto ${tile.name} and take ${damageOn(tile)} damage`;
  return `${isStation(tile) ? "refill at the station on" : "go to"} ${tile.name}`;
}
