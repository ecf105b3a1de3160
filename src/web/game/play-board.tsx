import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../app/app.ts";
import { Board } from "../../board/board.tsx";
import { HintMarks, Secrets } from "../../board/markers.tsx";
import type { Hand } from "../../play/hand.ts";
import { pickTile } from "../../play/picking.ts";
import { secretsOf, showsSecrets } from "../../play/secrets.ts";
import { focusBoardIfLost } from "../board-focus.ts";
import type { Scene } from "./scene.ts";
import { ToolMenu } from "./tool-menu.tsx";

function heldIcon({ hasPencil, tool }: Hand): string | undefined {
  return hasPencil ? "quill" : tool?.icon;
}

/** Draws the board of the game in play, or of its review. */
export function PlayBoard({ app, scene }: { app: App; scene: Scene }): JSX.Element {
  useLayoutEffect(focusBoardIfLost);
  const { session } = app;
  const { cursor, chosen, question, shownHint, hand } = session;
  const { view, game, events, pendingMessages } = scene;
  return (
    <Board
      class="stage"
      view={view}
      events={events}
      marks={game.pencil.marks}
      held={session.isOver ? undefined : heldIcon(hand)}
      followed={cursor ?? view.hero}
      selected={question?.at ?? chosen ?? cursor}
      menu={chosen !== null && <ToolMenu session={session} at={chosen} />}
      onTap={(at) => app.run(() => pickTile(session, at))}
      onSwipe={hand.isEmpty ? (way): unknown => question ?? app.run(() => session.act(way)) : undefined}
    >
      {showsSecrets(session) && pendingMessages === 0 && <Secrets view={view} secrets={secretsOf(game.state)} />}
      {shownHint && <HintMarks view={view} shownHint={shownHint} />}
    </Board>
  );
}
