import { layOut } from "../../core/board.ts";
import type { Fault } from "../../core/errors.ts";
import { defined } from "../../core/errors.ts";
import type { Place } from "../../core/grid.ts";
import type { Level } from "../../core/mode.ts";
import type { Action, Extras, State } from "../../core/state.ts";
import { Turn } from "../../core/state.ts";
import { changed, tileAt } from "../../core/tile.ts";
import { advance, hiddenAt, recharge, takeGold, takeHits } from "../dungeon/rules.ts";
import { type Call, canCall, readCall } from "./calls.ts";
import { spreadLight } from "./light.ts";
import type { Kind } from "./pieces.ts";
import { KINDS, kindOf } from "./pieces.ts";
import type { DelveSettings } from "./settings.ts";

declare module "../../core/events.ts" {
  interface Events {
    call: { at: Place; called: Kind; found: Kind | null; damage: number };
    light: { places: readonly Place[] };
  }
}

export const HEALTH = 100;
export const WRONG_CALL = 25;

export function faults(level: Level<DelveSettings>): Fault[] {
  const { hero, board } = layOut(level, HEALTH, (tile) => tile);
  const tooNear = board.truth.filter(({ at, monster }) => monster && board.grid.neighbours(at).includes(hero));
  return tooNear.map(({ name, y }) => ({
    cause: `The monster on ${name} is beside the hero.`,
    fix: "Move it away.",
    y,
  }));
}

export function start(level: Level<DelveSettings>): State<DelveSettings> {
  const turn = new Turn(
    layOut(level, HEALTH, (tile) => (tile.ground === "wall" ? tile : changed(tile, { monster: null, dark: true }))),
  );
  spreadLight(turn, [turn.state.hero]);
  return turn.state;
}

export function extras({ board, tiles }: State): Partial<Extras> {
  const hidden: Record<string, number> = {};
  for (const kind of KINDS) hidden[kind] = 0;
  for (const { at, monster } of board.truth)
    if (monster && tiles[at]?.dark) hidden[monster.kind] = defined(hidden[monster.kind]) + 1;
  return { hidden };
}

export function play(turn: Turn<DelveSettings>, action: Action): void {
  const called = readCall(action);
  if (called) call(turn, called);
  else walk(turn, action);
}

function walk(turn: Turn, action: Action): void {
  const { state } = turn;
  const outcome = advance(turn, action);
  if (outcome === "blocked") return;

  takeHits(turn);
  const changes = turn.events.flatMap((event) => (event.type === "strike" || event.type === "reveal" ? event.at : []));
  spreadLight(turn, changes);

  if (state.health === 0) turn.end(false);
  else if (outcome === "stepped") arrive(turn);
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
  if (found) turn.change(at, { monster: { ...found, asleep: right }, dark: false });
  turn.hurt(damage);
  turn.tell({ type: "call", at, called: kind, found: found && kindOf(found), damage });

  spreadLight(turn, [at]);
  if (state.health === 0) turn.end(false);
}
