import type { JSX } from "preact";
import { showsControl } from "../../app/lessons.ts";
import type { Place } from "../../core/grid.ts";
import { EMPTY } from "../../core/pencil.ts";
import { tileAt } from "../../core/tile.ts";
import { refusalOf, toggleMark } from "../../play/picking.ts";
import type { Session } from "../../play/session.ts";
import { candidatesOf, canPencil } from "../../play/tile-words.ts";
import { Button, takeFocus } from "../parts/button.tsx";
import "./tool-menu.css";

/** A tap on a tile that takes tools offers a row of calls, and under it a row of pencil marks. */
export function ToolMenu({ session, at }: { session: Session; at: Place }): JSX.Element {
  const tile = tileAt(session.view, at);
  const marks = session.game.pencil.marks.get(at) ?? "";
  const tools = session.tools.filter(({ id }) => showsControl(session, id));
  const letters = tools.map(({ letter }) => letter).join("") + EMPTY;
  return (
    <fieldset key={at} class="tool-menu" aria-label={`What is on ${tile.name}?`} tabIndex={-1} ref={takeFocus}>
      <div>
        <b>Call</b>
        {tools.map((tool) => (
          <Button
            key={tool.key}
            icon={tool.icon}
            disabled={refusalOf(session, tool, at) !== undefined}
            onPress={() => session.play(tool.actionOn(tile.name))}
          >
            {tool.label}
          </Button>
        ))}
      </div>
      {showsControl(session, "pencil") && (
        <div class="pencil-row">
          <b>Pencil</b>
          {candidatesOf(session.view, letters).map(({ letter, name, icon }) => (
            <Button
              key={letter}
              icon={icon}
              label={`Pencil ${name}`}
              pressed={marks.includes(letter)}
              disabled={!canPencil(tile, letter)}
              onPress={() => toggleMark(session, at, letter)}
            />
          ))}
        </div>
      )}
    </fieldset>
  );
}
