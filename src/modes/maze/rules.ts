import { checkRows, layOut, requireOne } from "../../core/board.ts";
import { pickUp, type Roll } from "../../core/dice.ts";
import { BoardError, defined } from "../../core/errors.ts";
import { isDirection, type Place } from "../../core/grid.ts";
import type { Action } from "../../core/mode.ts";
import type { Fight, Level, State } from "../../core/state.ts";
import { changed, tileAt } from "../../core/tile.ts";
import { Turn } from "../../core/turn.ts";
import { beginFight, finishFight, isGuess } from "./fight.ts";
import { rollTarget } from "./moves.ts";
import type { MazeSettings } from "./settings.ts";

export function checkMaze(level: Pick<Level, "mode" | "rows">): void {
  const { rows } = level;
  checkRows(level);
  requireOne(rows, "E", "exit");
  if (rows[0]?.length !== rows.length) {
    throw new BoardError(`The maze is ${rows[0]?.length}×${rows.length}. Add rows or columns to make it square.`, 0);
  }
}

export function start(level: Level<MazeSettings>): State<MazeSettings> {
  const { health, fog } = level.settings;
  checkMaze(level);
  const turn = new Turn(
    layOut(level, {
      health,
      known: (tile) => (fog ? changed(tile, { ground: "floor", monster: null, dark: true }) : tile),
    }),
  );
  lookAround(turn);
  return turn.state;
}

export function play(turn: Turn<MazeSettings>, action: Action): void {
  const { state } = turn;
  if (state.fight) {
    if (isGuess(Number(action), state.board.settings)) fightOut(turn, state.fight, Number(action));
    return;
  }
  const { roll, rest } = pickUp(state.dice);
  const target = targetOf(state, action, roll);
  if (target === undefined) return;
  state.turns++;
  if (tileAt(state, target).monster) {
    state.fight = beginFight(target, state.board.settings, roll, (event) => turn.tell(event));
  } else {
    moveTo(turn, target);
  }
  state.dice = rest();
}

function targetOf({ board, hero }: State, action: Action, roll: Roll): Place | undefined {
  if (action === "ROLL") return rollTarget(board.grid, hero, roll);
  if (action === "STAY") return hero;
  return isDirection(action) ? board.grid.toward(hero, action) : undefined;
}

function fightOut(turn: Turn<MazeSettings>, fight: Fight, guess: number): void {
  const { state } = turn;
  state.fight = null;
  state.health = finishFight(fight, guess, [state.health, state.board.settings.damage], (event) => turn.tell(event));
  if (state.health > 0) {
    turn.change(fight.at, { monster: null, ground: "bones" });
    moveTo(turn, fight.at);
  } else {
    finish(turn, false);
  }
}

function moveTo(turn: Turn, at: Place): void {
  turn.stepTo(at);
  if (tileAt(turn.state, at).ground === "exit") {
    finish(turn, true);
  } else {
    turn.tell({ type: "position", at });
    lookAround(turn);
  }
}

/** Lifts the fog from the player's tile and its neighbours. */
function lookAround(turn: Turn): void {
  const { board, hero } = turn.state;
  for (const at of [hero, ...board.grid.neighbours(hero)]) {
    if (tileAt(turn.state, at).dark) turn.change(at, defined(board.truth[at]));
  }
}

/** Every element becomes W or L. */
function finish(turn: Turn, won: boolean): void {
  for (const at of turn.state.board.grid.places) {
    turn.change(at, { ground: won ? "won" : "lost", monster: null, dark: false });
  }
  turn.end(won);
}
