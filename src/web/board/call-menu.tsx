import type { JSX } from "preact";
import type { Place } from "../../core/grid.ts";
import { shortName } from "../../core/monsters.ts";
import { capitalised } from "../../core/text.ts";
import { tileAt } from "../../core/tile.ts";
import { CALLABLE, canCall } from "../../modes/delve/calls.ts";
import { call } from "../../ui/cursor.ts";
import type { Lobby } from "../../ui/lobby.ts";
import { Button, takeFocus } from "../panels/button.tsx";

/** What a tap on a dark tile offers. */
export function CallMenu({ lobby, at }: { lobby: Lobby; at: Place }): JSX.Element {
  const { view, grid, game } = lobby.session;
  const tile = tileAt(view, at);
  return (
    <fieldset key={at} class="call-menu" aria-label={`What is on ${tile.name}?`} tabIndex={-1} ref={takeFocus}>
      {CALLABLE.map((kind) => (
        <Button
          key={kind}
          icon={kind}
          disabled={!canCall(view, grid, at)}
          onPress={() => lobby.run((session) => call(session, kind))}
        >
          {capitalised(shortName(kind))}
        </Button>
      ))}
      <Button icon="pencil" disabled={tile.gold} onPress={() => lobby.run((session) => session.togglePencil(at))}>
        {game.marks.has(at) ? "Erase" : "Empty"}
      </Button>
    </fieldset>
  );
}
