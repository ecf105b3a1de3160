import type { Place } from "./grid.ts";
import type { Breed, Kind } from "./monsters.ts";

/** What an action did, as far as the player can tell. Words, animation and sound all come from these. */
export type GameEvent =
  // Every game
  | { readonly type: "step"; readonly from: Place; readonly at: Place }
  | { readonly type: "defeat"; readonly at: Place; readonly kind: Breed }
  | { readonly type: "end"; readonly won: boolean }
  // Battle for Gold and Delve
  | { readonly type: "strike"; readonly at: Place; readonly kind: Breed }
  | { readonly type: "reveal"; readonly at: Place; readonly kind: Breed }
  | { readonly type: "hit"; readonly at: Place; readonly kind: Breed; readonly damage: number }
  | { readonly type: "gold"; readonly at: Place; readonly taken: number; readonly caches: number }
  | { readonly type: "heal"; readonly at: Place; readonly healed: number }
  // Delve
  | {
      readonly type: "call";
      readonly at: Place;
      readonly called: Kind;
      readonly found: Breed | null;
      readonly damage: number;
    }
  | { readonly type: "light"; readonly places: readonly Place[] }
  // Monster Maze
  | { readonly type: "position"; readonly at: Place }
  | { readonly type: "fight"; readonly at: Place; readonly health: number; readonly damage: number }
  | { readonly type: "guess"; readonly guess: number; readonly secret: number }
  | { readonly type: "blow"; readonly by: "hero" | "monster"; readonly damage: number; readonly left: number };

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
