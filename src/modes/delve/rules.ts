import { layOut, requireOne } from "../../core/board.ts";
import { BoardError } from "../../core/errors.ts";
import type { Action } from "../../core/mode.ts";
import type { Level, State } from "../../core/state.ts";
import { changed, tileAt } from "../../core/tile.ts";
import { Turn } from "../../core/turn.ts";
import { advance, hiddenAt, recharge, reveal, takeGold, takeHits } from "../dungeon.ts";
import { CALLABLE, type Call, canCall, readCall } from "./calls.ts";
import { spreadLight } from "./light.ts";
import type { DelveSettings } from "./settings.ts";

export const HEALTH = 100;
export const WRONG_CALL = 25;

export function start(level: Level<DelveSettings>): State<DelveSettings> {
  const turn = new Turn(
    layOut(level, {
      health: HEALTH,
      known: (tile) => (tile.ground === "wall" ? tile : changed(tile, { monster: null, dark: true })),
    }),
  );
  const { state } = turn;
  const { grid, truth } = state.board;

  requireOne(level.rows, "E", "exit");
  const tooNear = grid.neighbours(state.hero).find((at) => hiddenAt(state, at));
  if (tooNear !== undefined) {
    throw new BoardError(`The monster on ${grid.name(tooNear)} is beside the hero. Move it away.`, grid.y(tooNear));
  }

  state.hidden = Object.fromEntries(
    CALLABLE.map((kind) => [kind, truth.filter((tile) => tile.monster?.kind === kind).length]),
  );
  spreadLight(turn, [state.hero]);
  return state;
}

export function play(turn: Turn<DelveSettings>, action: Action): void {
  const called = readCall(action);
  if (called) call(turn, called);
  else walk(turn, action);
}

function walk(turn: Turn, action: Action): void {
  const { state } = turn;
  const move = advance(turn, action);
  if (move === "blocked") return;

  takeHits(turn);
  const changes = turn.events.flatMap((event) => (event.type === "strike" || event.type === "reveal" ? event.at : []));
  spreadLight(turn, changes);

  if (state.health === 0) turn.end(false);
  else if (move === "stepped") arrive(turn);
}

function arrive(turn: Turn): void {
  const { state } = turn;
  takeGold(turn);
  if (recharge(turn)) turn.change(state.hero, { ground: "spent" });
  if (tileAt(state, state.hero).ground === "exit" && state.gold === state.board.caches) turn.end(true);
}

function call(turn: Turn, { kind, tile }: Call): void {
  const { state } = turn;
  const at = state.board.grid.named(tile);
  if (at === undefined || !canCall(state, state.board.grid, at)) return;

  const found = hiddenAt(state, at);
  const right = found?.kind === kind;
  const damage = right ? 0 : WRONG_CALL;
  if (found) reveal(turn, at, { ...found, asleep: right });
  turn.hurt(damage);
  turn.tell({ type: "call", at, called: kind, found: found?.kind ?? null, damage });

  spreadLight(turn, [at]);
  if (state.health === 0) turn.end(false);
}
