import type { GameEvent } from "./events.ts";
import type { Place } from "./grid.ts";
import type { Action } from "./mode.ts";
import type { Settings } from "./settings.ts";
import type { State } from "./state.ts";
import { changed, type Tile, type TileChange, tileAt } from "./tile.ts";

export interface Outcome<S extends Settings = Settings> {
  readonly state: State<S>;
  /** Empty when the action did nothing. */
  readonly events: readonly GameEvent[];
}

/** The one way in which any game moves on. It never changes the state that it is given. */
export function step<S extends Settings>(state: State<S>, action: Action): Outcome<S> {
  const turn = new Turn(state);
  if (state.status === "playing") state.board.mode.play(turn, action);
  return turn;
}

export function replay<S extends Settings>(state: State<S>, actions: readonly Action[]): State<S> {
  return actions.reduce((before, action) => step(before, action).state, state);
}

/** Each action's outcome in turn. */
export function* outcomes<S extends Settings>(from: State<S>, actions: readonly Action[]): Generator<Outcome<S>> {
  let state = from;
  for (const action of actions) {
    const outcome = step(state, action);
    yield outcome;
    state = outcome.state;
  }
}

/** The next state while it is being made, so that rules can say plainly what changes. */
export class Turn<S extends Settings = Settings> implements Outcome<S> {
  readonly state: { -readonly [Field in keyof State<S>]: State<S>[Field] };
  readonly events: GameEvent[] = [];
  /** Most turns change no tile, so the tiles are copied only at the first change. */
  #ownTiles: Tile[] | undefined;

  constructor({ board, tiles, hero, health, gold, turns, status, hidden, fight, dice }: State<S>) {
    this.state = { board, tiles, hero, health, gold, turns, status, hidden, fight, dice };
  }

  tell(event: GameEvent): void {
    this.events.push(event);
  }

  change(at: Place, change: TileChange): void {
    this.#ownTiles ??= this.state.tiles.slice();
    this.#ownTiles[at] = changed(tileAt(this.state, at), change);
    this.state.tiles = this.#ownTiles;
  }

  stepTo(at: Place): void {
    this.tell({ type: "step", from: this.state.hero, at });
    this.state.hero = at;
  }

  hurt(damage: number): void {
    this.state.health = Math.max(0, this.state.health - damage);
  }

  end(won: boolean): void {
    this.state.status = won ? "won" : "lost";
    this.tell({ type: "end", won });
  }
}
