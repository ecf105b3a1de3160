import { Budget } from "../../../core/budget.ts";
import type { Place } from "../../../core/grid.ts";
import { allowsHelp } from "../../../core/level-rules.ts";
import { spawn } from "../../../core/pieces.ts";
import type { Doubt, Referee } from "../../../core/referee.ts";
import type { Action } from "../../../core/state.ts";
import { capitalised } from "../../../core/text.ts";
import { changed, namesOf, type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { readCall } from "../calls.ts";
import { hiddenCount, isLit, mayHide } from "../clues.ts";
import { findDoubt, isNothingProved } from "../guesses/doubt.ts";
import { isGuess } from "../guesses/guesses.ts";
import { contentName, monsterName } from "../pieces.ts";
import { awakeDamage } from "../prices.ts";
import { rulesOf } from "../ruleset.ts";
import { isBeside, isFree, isRefill } from "../solver/ground.ts";
import { survey } from "../solver/walks.ts";
import { DOUBT_WORK, STUCK_WORK } from "../solver/work.ts";
import { finishingLine } from "./finish.ts";
import { warnOfGold } from "./gold.ts";

export const referee: Referee = {
  isGuess,
  doubt: otherBoard,
  notice: (view) => sayIfStuck(view) ?? sayIfExitIsShut(view),
  finishingLine,
  warning: warnOfGold,
};

function otherBoard(view: View, action: Action): Doubt | undefined {
  const call = readCall(action);
  const called = view.tiles.find(({ name }) => name === call?.tile);
  const fit = call && called && findDoubt(view, called, call.kind, new Budget(DOUBT_WORK));
  if (!fit) return undefined;
  const monsters = [...fit].flatMap(([tile, content]): [Place, Tile][] => {
    const breed = rulesOf(view.settings).monsters.find(({ kind }) => kind === content);
    return breed ? [[tile.at, changed(tile, { monster: spawn(content, breed), dark: false })]] : [];
  });
  return { monsters: new Map(monsters), called: called.at, holds: contentName(fit.get(called) ?? "empty") };
}

function sayIfExitIsShut(view: View): string | undefined {
  if (tileAt(view, view.hero).ground !== "exit") return undefined;
  const left = view.tiles.filter(({ gold }) => gold);
  return left.length > 0 ? `The exit opens once you have all the gold. Some is left on ${namesOf(left)}.` : undefined;
}

/** Most steps change no tile, and so need no new search. */
const stuckAt = new WeakMap<View["tiles"], boolean>();

/** Nobody should have to prove that nothing can be proved. */
function sayIfStuck(view: View): string | undefined {
  const isStuck = stuckAt.get(view.tiles) ?? (hiddenCount(view) > 0 && isNothingProved(view, new Budget(STUCK_WORK)));
  stuckAt.set(view.tiles, isStuck);
  return isStuck ? `Nothing can be proved.${wayToLight(view)}` : undefined;
}

/** A monster beside the dark covers a number. After a wrong call, it may be one that is awake and bars the way. */
function wayToLight(view: View): string {
  const coversAmong = (isOpen: (tile: Tile) => boolean): Tile[] =>
    survey(view, new Budget(Infinity), isOpen).tiles.filter((tile) => tile.monster && isBeside(view, tile, mayHide));
  if (coversAmong((tile) => isFree(view, tile) || isRefill(tile)).length > 0) return " Fight for light.";
  const awake = coversAmong(isLit).find((tile) => awakeDamage(tile) > 0);
  if (!awake) return "";
  const orUndo = allowsHelp(view.settings) ? ", or undo" : "";
  return ` ${capitalised(monsterName(awake))} is awake, and hits as you come. Fight it for light${orUndo}.`;
}
