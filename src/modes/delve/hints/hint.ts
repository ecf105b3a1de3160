import { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { type Hint, noHint } from "../../../core/expert.ts";
import type { Tile } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { monsterName } from "../pieces.ts";
import { priceOn } from "../prices.ts";
import { cutsOff, isTooLate } from "../solver/fights.ts";
import { imagineBest } from "../solver/imagine.ts";
import { advise } from "../solver/player.ts";
import { isWon, search } from "../solver/search.ts";
import type { Errand, Move } from "../solver/tactics.ts";
import { HINT_WORK, hintWork } from "../solver/work.ts";
import { explainCall } from "./calls.ts";
import { nextMove, type Words } from "./phrases.ts";
import { explainRaid } from "./raid.ts";

export function hint(view: View): Hint {
  const loss = whyLost(view);
  if (loss) return noHint(`The win is gone: ${loss}.`);
  const budget = new Budget(hintWork(view.settings));
  const move = advise(view, budget);
  if (move) return explain(view, move);
  return noHint(
    budget.isSpent
      ? "Nothing is certain as far as a hint can see: there is too much here to weigh it all."
      : "Nothing is certain here: no call follows from the numbers nearby, and no fight is known to be safe and needed.",
  );
}

/** Says what the player can see that rules out a win, if anything does. */
function whyLost(view: View): string | undefined {
  const budget = new Budget(HINT_WORK / 3);
  if (cutsOff(view, [], budget)) return "walls shut you off from the gold or the exit";
  if (isTooLate(view)) return "too few turns are left to fetch the gold and reach the exit";
  if (search(imagineBest(view), isWon, budget) || budget.isSpent) return undefined;
  return "whatever the dark holds, every way to the gold and the exit costs more health than you can get";
}

/** Puts a move into words for the player. */
export function explain(view: View, move: Move): Hint {
  const [look, reason] = wordMove(view, move);
  const names = new Set(reason.match(/\w+/g));
  return {
    look,
    clues: move.type === "call" ? move.clues.map(({ tile }) => tile.at) : [],
    reason,
    named: view.tiles.filter(({ name }) => names.has(name)).map(({ at }) => at),
    targets: [move.tile.at],
    action: defined(move.actions[0]),
    line: move.actions,
  };
}

function wordMove(view: View, move: Move): Words {
  if (move.type === "call") return explainCall(view, move);
  return move.type === "raid" ? explainRaid(view, move.plan) : explainErrand(view, move.type, move.tile);
}

function explainErrand(view: View, errand: Errand, tile: Tile): Words {
  const { name, gold, monster } = tile;

  switch (errand) {
    case "finish":
      return [
        "Look beside you.",
        `${priceOn(tile) > 0 ? "Go on striking" : "One more strike kills"} ${monsterName(tile)}. Nothing else can hit you here.`,
      ];
    case "chore":
      if (monster) {
        const gain = gold ? "it sits on gold" : "the number under it will tell you about the dark beside it";
        return [
          "A sleeper covers its own number. Look for one that you can strike for free.",
          `Killing ${monsterName(tile)} costs nothing, and ${gain}.`,
        ];
      }
      return gold
        ? ["Look for gold that you can reach.", `Nothing guards the gold on ${name} now, and the way there is free.`]
        : ["Look for the way out.", `You have all the gold, and the way to the exit on ${name} is free.`];
    case "fight":
      return [
        "Look for a fight that you cannot avoid.",
        `No win avoids ${monsterName(tile)}: it ${whyNeeded(tile)}. The fight costs ${priceOn(tile)}.`,
      ];
    case "uncover":
      return [
        "No call is left. Look for a fight that you need anyway, beside the dark.",
        `You need to fight ${monsterName(tile)} anyway: it ${whyNeeded(tile)}. The number under it will tell you about the dark. The fight costs ${priceOn(tile)}.`,
      ];
    case "refill":
      return [
        "Look at your health.",
        `At ${view.health} health the next fight could kill you, so now is the time to refill at the station on ${name}.`,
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

function whyNeeded({ gold, gem }: Tile): string {
  if (gem) return "sits on a gem";
  return gold ? "sits on gold" : "blocks the only way on";
}
