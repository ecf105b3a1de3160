import type { JSX } from "preact";
import type { Place } from "../../core/grid.ts";
import { tileAt } from "../../core/tile.ts";
import type { Lobby } from "../../ui/lobby.ts";
import { Button, takeFocus } from "../panels/button.tsx";

/** What a tap on a tile that takes tools offers. */
export function ToolMenu({ lobby, at }: { lobby: Lobby; at: Place }): JSX.Element {
  const { session } = lobby;
  const { name, gold } = tileAt(session.view, at);
  return (
    <fieldset key={at} class="tool-menu" aria-label={`What is on ${name}?`} tabIndex={-1} ref={takeFocus}>
      {session.tools.map((tool) => (
        <Button
          key={tool.key}
          icon={tool.icon}
          disabled={session.refusalOf(tool, at) !== undefined}
          onPress={() => lobby.run(() => session.play(tool.actionOn(name)))}
        >
          {tool.label}
        </Button>
      ))}
      <Button icon="pencil" disabled={gold} onPress={() => lobby.run(() => session.togglePencil(at))}>
        {session.game.marks.has(at) ? "Erase" : "Empty"}
      </Button>
    </fieldset>
  );
}
