import { useEffect, useMemo, useState } from "preact/hooks";
import { wantsMotion } from "../../board/effects/animate.ts";
import { type Duel, sentences } from "../../core/display.ts";
import { defined } from "../../core/errors.ts";
import type { GameEvent } from "../../core/events.ts";
import type { Game } from "../../core/game.ts";
import type { View } from "../../core/view.ts";
import { duelOf } from "../../play/log.ts";
import type { Playback } from "../../play/playback.ts";
import type { Session } from "../../play/session.ts";

/** A scene is what the page shows: the game in play, one blow of a fight, or the moment that a review has reached. */
export interface Scene {
  readonly game: Game;
  readonly view: View;
  /** These events led to the view. */
  readonly events: readonly GameEvent[];
  readonly duel: Duel | undefined;
  /** This many of the log's last messages are still to come. */
  readonly pendingMessages: number;
}

/** Each blow takes this many milliseconds. Of a longer fight, only the end is shown. */
const BLOW_MS = 450;
const MOST_BLOWS = 10;

/** The game has already moved on, so any key cuts a fight's scenes short. */
function scenesOf(session: Session): Scene[] {
  const { game, view, before, events, grid, mode } = session;
  const fightLength = wantsMotion() ? events.findLastIndex(({ type }) => type === "blow") + 1 : 0;
  const blows = events
    .slice(Math.max(0, fightLength - MOST_BLOWS), fightLength)
    .map((event, index, { length }): Scene => {
      const shownEvents = events.slice(0, fightLength - length + index + 1);
      const duelSoFar = defined(mode.display.duel?.(before, shownEvents));
      const pendingMessages = sentences(mode.display, events.slice(shownEvents.length), grid).length;
      return {
        game,
        view: { ...before, health: duelSoFar.fighters[0].health },
        events: [event],
        duel: duelSoFar,
        pendingMessages,
      };
    });
  return [...blows, { game, view, events: events.slice(fightLength), duel: duelOf(session), pendingMessages: 0 }];
}

/** Gives each scene in its time. */
export function useScene(session: Session, playback: Playback | undefined): Scene {
  const scenes = useMemo(() => scenesOf(session), [session.events]);
  const [reached, setReached] = useState<Scene>();
  const index = reached ? Math.max(0, scenes.indexOf(reached)) : 0;
  const next = scenes[index + 1];
  useEffect(() => {
    const timer = next && setTimeout(() => setReached(next), BLOW_MS);
    return () => clearTimeout(timer);
  }, [next]);
  if (!playback) return defined(scenes[index]);
  const { game, events } = playback;
  return { game, view: game.view, events, duel: undefined, pendingMessages: 0 };
}
