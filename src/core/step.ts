import type { GameEvent } from "./events.ts";
import { turnsLeft } from "./level-rules.ts";
import { type Action, type State, Turn } from "./state.ts";

export interface Outcome<T extends State = State> {
  readonly state: T;
  /** Empty when the action did nothing. */
  readonly events: readonly GameEvent[];
}

/** The one way in which any game moves on. It never changes the state that it is given. */
export function step<T extends State>(state: T, action: Action): Outcome<T>;
export function step(state: State, action: Action): Outcome {
  const turn = new Turn(state);
  if (state.status !== "playing") return turn;
  state.board.mode.play(turn, action);
  if (turnsLeft(state.board.settings, turn.state.turns) <= 0) runOut(turn);
  return turn;
}

function runOut(turn: Turn): void {
  const { board, status, turns } = turn.state;
  if (status !== "playing" || board.mode.isMidTurn?.(turn.state)) return;
  turn.tell({ type: "timeout", turns });
  if (board.mode.lose) board.mode.lose(turn);
  else turn.end(false);
}

export function replay<T extends State>(state: T, actions: readonly Action[]): T {
  return actions.reduce((before, action) => step(before, action).state, state);
}
