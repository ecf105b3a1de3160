// A level as the teacher drew it, and the judge of whether another board is its twin.

import { Budget } from "../../core/budget.ts";
import type { Solution } from "../../core/expert.ts";
import { faultsOf } from "../../core/faults.ts";
import { isDirection } from "../../core/grid.ts";
import { turnsLeft } from "../../core/level-rules.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Level } from "../../core/mode.ts";
import { replay } from "../../core/step.ts";
import { solve } from "../../modes/experts.ts";
import type { ModeName } from "../../modes/index.ts";
import { referee as delve } from "./delve.ts";
import { referee as gold } from "./gold.ts";
import { isIdea, keepsIdea, type Referee, type Trait } from "./idea.ts";
import { AS_DRAWN, type Layout, placementOf, TURNS_AND_MIRRORS, turnWay } from "./layout.ts";
import { referee as maze } from "./maze.ts";

export interface Twin {
  readonly level: Level;
  readonly par: number | null;
}

/** A mode without its referee here does not compile. */
const REFEREES: Readonly<Record<ModeName, Referee>> = { delve, gold, maze };

/** A level that takes more than this to study would leave room for too few drafts. */
const STUDY_WORK = 500_000;

export class Original {
  /** A level that was never won, or was too much work, has no idea. No board can be shown to be like it. */
  readonly hasIdea: boolean;
  readonly #level: Level;
  readonly #referee: Referee;
  readonly #solution: Solution;
  readonly #idea: readonly Trait[];
  /** The turns that `max-turns` allows beyond par. Infinity with no limit, or no par. */
  readonly #slack: number;

  constructor(level: Level) {
    const { mode, texts } = level;
    this.#level = { ...level, seed: "", texts: texts?.title === undefined ? {} : { title: texts.title } };
    this.#referee = REFEREES[mode.name as ModeName];
    this.#solution = solve(mode.start(this.#level));
    this.#slack = slackOf(level, this.#solution);
    const budget = new Budget(STUDY_WORK);
    this.#idea = [...this.#referee.traitsOf(this.#level, budget)];
    this.hasIdea = isIdea(this.#idea) && !budget.isSpent;
  }

  /** Do the reference players make the same of this board? If their work runs out first, they do not. */
  isKeptOn(layout: Layout, budget: Budget): boolean {
    if (!budget.spend(layout.cells.length) || faultsOf(this.#levelOn(layout)).length > 0) return false;
    const draft = this.#draftOn(layout, (level) => this.#referee.parOf(level, budget));
    return draft !== undefined && keepsIdea(this.#idea, this.#referee.traitsOf(draft, budget)) && !budget.isSpent;
  }

  /** Does this level's solution win on that board too, in some turn or mirror? */
  isPastedOn(layout: Layout): boolean {
    const start = this.#level.mode.start(withLimit(this.#levelOn(layout), Infinity));
    const ways = this.#solution.actions?.filter(isDirection) ?? [];
    return [AS_DRAWN, ...TURNS_AND_MIRRORS].some((symmetry) => {
      const line = ways.map((way) => turnWay(way, symmetry));
      return replay(start, line).status === "won";
    });
  }

  /** The solver has the last word on a twin, and gives its par. */
  twinOn(layout: Layout): Twin | undefined {
    const draft = this.#draftOn(layout, (level) => solve(level.mode.start(level)).par ?? Infinity);
    if (!draft) return undefined;
    const solution = solve(draft.mode.start(draft));
    const { winnable, fair } = this.#solution;
    const isAlike = solution.winnable === winnable && solution.fair === fair;
    return isAlike && slackOf(draft, solution) === this.#slack ? { level: draft, par: solution.par } : undefined;
  }

  /** The level itself, for when not even a turn of it will do. */
  get asDrawn(): Twin {
    return { level: this.#level, par: this.#solution.par };
  }

  #levelOn(layout: Layout): Level {
    return { ...this.#level, ...placementOf(layout) };
  }

  /** The level on another board, where `max-turns` has the same slack over par. */
  #draftOn(layout: Layout, parOf: (level: Level) => number): Level | undefined {
    const level = this.#levelOn(layout);
    if (this.#slack === Infinity) return level;
    const limit = parOf(withLimit(level, Infinity)) + this.#slack;
    return limit <= LIMITS.actions ? withLimit(level, limit) : undefined;
  }
}

function withLimit(level: Level, turns: number): Level {
  return { ...level, settings: { ...level.settings, "max-turns": turns } };
}

function slackOf({ settings }: Level, { par }: Solution): number {
  return par === null ? Infinity : turnsLeft(settings, par);
}
