import { layOut } from "../../core/board.ts";
import { defined, type Fault } from "../../core/errors.ts";
import type { Place } from "../../core/grid.ts";
import type { Level } from "../../core/mode.ts";
import { type Action, type Extras, type State, Turn } from "../../core/state.ts";
import { changed, isSolid, type Monster, type Tile, tileAt } from "../../core/tile.ts";
import { advance, hiddenAt, recharge, takeGold, takeHits } from "../dungeon/rules.ts";
import { type Call, canCall, readCall } from "./calls.ts";
import { spreadLight } from "./light.ts";
import { type Kind, kindOf } from "./pieces.ts";
import { priceOf } from "./prices.ts";
import { type Ruleset, rulesOf } from "./ruleset.ts";
import type { DelveSettings } from "./settings.ts";
import type { Content } from "./sums.ts";

declare module "../../core/events.ts" {
  interface Events {
    call: { at: Place; called: Content; found: Kind | null; damage: number };
    flee: { at: Place; kind: Kind };
    gem: { at: Place; taken: number; gems: number };
    light: { places: readonly Place[] };
  }
}

export function faults(level: Level<DelveSettings>): Fault[] {
  const { hero, board } = layOut(level, rulesOf(level.settings).health, (tile) => tile);
  return board.truth.flatMap(({ at, name, y, monster, gold, gem }) => {
    if (monster && board.grid.neighbours(at).includes(hero)) {
      return { cause: `The monster on ${name} is beside the hero.`, fix: "Move it away.", y };
    }
    if (!gem || (monster && !gold)) return [];
    return { cause: `The gem on ${name} is not under a monster of its own.`, fix: "Put one there, with no gold.", y };
  });
}

export function start(level: Level<DelveSettings>): State<DelveSettings> {
  const darken = (tile: Tile): Tile => (isSolid(tile) ? tile : changed(tile, { monster: null, dark: true }));
  const turn = new Turn(layOut(level, rulesOf(level.settings).health, darken));
  const gargoyles = turn.state.tiles.filter((tile) => tile.facing).map((tile) => tile.at);
  spreadLight(turn, [turn.state.hero, ...gargoyles]);
  return turn.state;
}

export function gemsOn(tiles: readonly Tile[]): number {
  return tiles.reduce((count, tile) => (tile.gem ? count + 1 : count), 0);
}

export function extras({ board, tiles }: State<DelveSettings>): Partial<Extras> {
  const hidden: Record<string, number> = {};
  for (const { kind } of rulesOf(board.settings).monsters) hidden[kind] = 0;
  for (const { at, monster } of board.truth)
    if (monster && tiles[at]?.dark) hidden[monster.kind] = defined(hidden[monster.kind]) + 1;
  return { hidden, gems: gemsOn(board.truth) - gemsOn(tiles) };
}

export function play(turn: Turn<DelveSettings>, action: Action): void {
  const rules = rulesOf(turn.state.board.settings);
  const called = readCall(action, rules);
  if (called) call(turn, rules, called);
  else walk(turn, action);
}

function walk(turn: Turn, action: Action): void {
  const { state } = turn;
  const outcome = advance(turn, action);
  if (outcome === "blocked") return;

  takeHits(turn);
  const changes = turn.events.filter((event) => event.type === "strike" || event.type === "reveal").map(({ at }) => at);
  spreadLight(turn, changes);

  if (state.health === 0) turn.end(false);
  else if (outcome === "stepped") arrive(turn);
}

function arrive(turn: Turn): void {
  const { state } = turn;
  takeGold(turn);
  takeGem(turn);
  if (recharge(turn)) turn.change(state.hero, { ground: "spent" });
  if (tileAt(state, state.hero).ground === "exit" && state.gold === state.board.caches) turn.end(true);
}

function takeGem(turn: Turn): void {
  const { state } = turn;
  if (!tileAt(state, state.hero).gem) return;
  turn.change(state.hero, { gem: false });
  const gems = gemsOn(state.board.truth);
  turn.tell({ type: "gem", at: state.hero, taken: gems - gemsOn(state.tiles), gems });
}

function call(turn: Turn, rules: Ruleset, { kind, tile }: Call): void {
  const { state } = turn;
  const at = state.board.grid.named(tile);
  if (at === undefined || !canCall(state, state.board.grid, at, kind)) return;

  const found = hiddenAt(state, at);
  const isRight = (found?.kind ?? "empty") === kind;
  const damage = isRight ? 0 : rules.wrongCallCost;
  turn.hurt(damage);
  turn.tell({ type: "call", at, called: kind, found: found && kindOf(found), damage });
  if (found && isRight) catchAsleep(turn, rules, at, found);
  else if (found) turn.change(at, { monster: found, dark: false });

  spreadLight(turn, [at]);
  if (state.health === 0) turn.end(false);
}

export function flees(rules: Ruleset, monster: Monster): boolean {
  return rules.preyFlees && priceOf(monster) === 0;
}

function catchAsleep(turn: Turn, rules: Ruleset, at: Place, monster: Monster): void {
  if (flees(rules, monster)) {
    // A tile with a number holds no monster. The light then makes that number true.
    turn.change(at, { number: 0 });
    turn.tell({ type: "flee", at, kind: kindOf(monster) });
  } else {
    turn.change(at, { monster: { ...monster, asleep: true }, dark: false });
  }
}
