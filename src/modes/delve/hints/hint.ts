import { Budget } from "../../../core/budget.ts";
import { type Hint, noHint } from "../../../core/expert.ts";
import type { View } from "../../../core/view.ts";
import { cutsOff, isTooLate } from "../solver/fights.ts";
import { imagineBest } from "../solver/imagine.ts";
import { advise } from "../solver/player.ts";
import { isWon, search } from "../solver/search.ts";
import { HINT_WORK, hintWork } from "../solver/work.ts";
import { explain } from "./errands.ts";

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

/** What the player can see that rules out a win, if anything does. */
function whyLost(view: View): string | undefined {
  const budget = new Budget(HINT_WORK / 3);
  if (cutsOff(view, [], budget)) return "walls shut you off from the gold or the exit";
  if (isTooLate(view)) return "too few turns are left to fetch the gold and reach the exit";
  if (search(imagineBest(view), isWon, budget) || budget.isSpent) return undefined;
  return "whatever the dark holds, every way to the gold and the exit costs more health than you can get";
}
