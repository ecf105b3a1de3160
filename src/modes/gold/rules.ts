import { layOut, unrevealed } from "../../core/board.ts";
import { BoardError } from "../../core/errors.ts";
import type { Action } from "../../core/mode.ts";
import type { Kind, Strength } from "../../core/monsters.ts";
import type { Level, State } from "../../core/state.ts";
import type { Turn } from "../../core/turn.ts";
import { advance, recharge, takeGold, takeHits } from "../dungeon.ts";
import type { GoldSettings } from "./settings.ts";

export function strengthOf(kind: Kind, settings: GoldSettings): Strength {
  return { damage: settings[`${kind}-damage`], strikes: settings[`${kind}-strikes`] };
}

export function start(level: Level<GoldSettings>): State<GoldSettings> {
  const state = layOut(level, {
    health: level.settings.health,
    strength: (kind) => strengthOf(kind, level.settings),
    known: unrevealed,
  });
  if (state.board.caches === 0) throw new BoardError("The board has no gold. Put G, L or R on a tile.");
  return state;
}

export function play(turn: Turn<GoldSettings>, action: Action): void {
  const { state } = turn;
  const { fatigue, shield } = state.board.settings;

  const move = advance(turn, action);
  if (move === "blocked") return;
  if (move === "stepped") {
    turn.hurt(fatigue);
    recharge(turn);
    takeGold(turn);
  }

  const goesOn = state.health > 0 && state.gold < state.board.caches;
  if (goesOn) takeHits(turn, shield);

  if (state.health === 0) turn.end(false);
  else if (!goesOn) turn.end(true);
}
