// What the editor asks of a level. It stands apart from the experts so that only an author has to download it.

import type { Placement, Verdict } from "../core/expert.ts";
import type { Level } from "../core/mode.ts";
import type { Settings } from "../core/settings.ts";
import type { State } from "../core/state.ts";
import { makeFair } from "./delve/dealer/make-fair.ts";
import { judge as judgeDelve } from "./delve/judge.ts";
import { solve } from "./experts.ts";

interface Judge {
  judge(start: State): Verdict;
  /** The nearest board that `judge` would call good. Throws an InputError if none is found. */
  repair(settings: Settings, placement: Placement): Placement;
}

/** For the modes where there is more to say than `solve` says. */
const JUDGES: Readonly<Record<string, Judge>> = { delve: { judge: judgeDelve, repair: makeFair } };

export function judge(level: Level): Verdict {
  const start = level.mode.start(level);
  const own = JUDGES[level.mode.name];
  if (own) return own.judge(start);
  const solution = solve(start);
  const is = solution.winnable ? "good" : solution.winnable === null ? "undecided" : "bad";
  return { is, sentences: level.mode.display.verdict(solution) };
}

export function repair({ mode, settings, rows, lists }: Level): Placement {
  return JUDGES[mode.name]?.repair(settings, { rows, lists }) ?? { rows, lists };
}
