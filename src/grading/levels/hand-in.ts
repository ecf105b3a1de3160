// Marking levels that a student played by hand. Only the actions are taken, and they are played on the teacher's levels.

import { BotGame } from "../../bots/play-out.ts";
import { errorResult } from "../../bots/result.ts";
import { InputError } from "../../core/errors.ts";
import { levelKey } from "../../core/fingerprint.ts";
import type { Game } from "../../core/game.ts";
import { counted, quote } from "../../core/text.ts";
import type { Pack } from "../../file/pack.ts";
import type { Student } from "../marks/gradebook.ts";
import { markOf, type ScoredGame, scoreGame, type Task } from "./level-mark.ts";

export function markHandIn(handIn: Pack, tasks: readonly Task[]): Omit<Student, "submission"> {
  const games = handIn.levels.filter((game): game is Game => !(game instanceof InputError));
  const { matches, others } = match(games, tasks);
  const scored = tasks.map((task) => {
    const game = matches.get(task);
    const cause = matches.size === 0 ? otherPack(handIn) : "This level is not in the hand-in.";
    return [task, game ? replay(task, game) : scoreGame(task, errorResult(mismatch(task, others) ?? cause))] as const;
  });
  const sum = (count: "hints" | "undos"): number => games.reduce((total, game) => total + game[count], 0);
  const help = `${counted(sum("hints"), "hint")} and ${counted(sum("undos"), "undo")}`;
  const unread = handIn.levels.filter((game) => game instanceof InputError);
  return {
    marks: scored.map(([task, game]) => markOf(task, [game])),
    lines: scored.map(([, game]) => game.actions),
    notes: [
      `Handed in${handIn.student ? ` as ${quote(handIn.student)}` : ""}, with ${help} by the student's own word.`,
      ...unread.map(({ message }) => `Part of the hand-in cannot be read. ${message}`),
    ],
  };
}

/** By rules and board. Where a pack has those twice, the seed and the title tell the two apart. */
function match(games: readonly Game[], tasks: readonly Task[]): { matches: Map<Task, Game>; others: Game[] } {
  const keys = new Map([...games, ...tasks].map(({ level }) => [level, levelKey(level)]));
  const hasSeed = (task: Task, { level }: Game): boolean => level.seed === task.level.seed;
  const bestFitsFirst: ((task: Task, game: Game) => boolean)[] = [
    (task, game) => hasSeed(task, game) && game.level.texts?.title === task.level.texts?.title,
    hasSeed,
    (task) => !task.hasDice,
  ];
  const matches = new Map<Task, Game>();
  let others = [...games];
  for (const fits of bestFitsFirst) {
    for (const task of tasks.filter((each) => !matches.has(each))) {
      const game = others.find((each) => keys.get(each.level) === keys.get(task.level) && fits(task, each));
      if (game) matches.set(task, game);
      others = others.filter((each) => each !== game);
    }
  }
  return { matches, others };
}

/** Why a game that was meant for this level does not count for it. */
function mismatch({ level: { rows, texts } }: Task, others: readonly Game[]): string | undefined {
  const advice = "It was changed, or played in another version of the pack.";
  if (others.some(({ level }) => level.rows.join() === rows.join()))
    return `The hand-in has this board with other rules or dice. ${advice}`;
  const hasTitle = texts?.title !== undefined && others.some(({ level }) => level.texts?.title === texts.title);
  return hasTitle ? `The hand-in has another board for this level. ${advice}` : undefined;
}

function otherPack({ name }: Pack): string {
  return `The hand-in is of ${name ? `another pack, ${quote(name)}` : "another board or pack"}: none of its levels is set here.`;
}

function replay(task: Task, { actions }: Game): ScoredGame {
  const game = new BotGame(task.level, { maxActions: actions.length });
  for (const action of actions) game.play(action);
  const played = game.played();
  return scoreGame(task, { ...played, cause: actions.length === 0 ? "Not played." : undefined }, played.actions);
}
