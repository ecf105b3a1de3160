import type { GameEvent } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import type { View } from "../core/view.ts";
import type { Lobby } from "../ui/lobby.ts";

/** What the board shows: the game in play, or the moment that a review has reached. */
export interface Scene {
  readonly game: Game;
  readonly view: View;
  /** Those that led here. */
  readonly events: readonly GameEvent[];
}

export function sceneOf({ session, playback }: Lobby): Scene {
  return playback ? { game: playback.game, view: playback.game.view, events: playback.events } : session;
}
