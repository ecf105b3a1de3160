import { layOut } from "../../core/board.ts";
import type { Fault } from "../../core/errors.ts";
import type { Level } from "../../core/mode.ts";
import type { Pieces } from "../../core/pieces.ts";
import type { Action, State, Turn } from "../../core/state.ts";
import type { Strength } from "../../core/tile.ts";
import { changed } from "../../core/tile.ts";
import { advance, recharge, takeGold, takeHits } from "../dungeon/rules.ts";
import type { Kind } from "./pieces.ts";
import { KINDS, PIECES } from "./pieces.ts";
import type { GoldSettings } from "./settings.ts";

export function strengthOf(kind: Kind, settings: GoldSettings): Strength {
  return { damage: settings[`${kind}-damage`], strikes: settings[`${kind}-strikes`] };
}

export function pieces(settings: GoldSettings): Pieces {
  const monsters = KINDS.map((kind) => [kind, { ...PIECES[kind], ...strengthOf(kind, settings) }]);
  return { ...PIECES, ...Object.fromEntries(monsters) };
}

export function faults(level: Level<GoldSettings>): Fault[] {
  return start(level).board.caches > 0 ? [] : [{ cause: "The board has no gold.", fix: "Put G, L or R on a tile." }];
}

export function start(level: Level<GoldSettings>): State<GoldSettings> {
  return layOut(level, level.settings.health, (tile) => (tile.monster ? changed(tile, { monster: null }) : tile));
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
