import type { JSX } from "preact";
import { showsControl } from "../../app/lessons.ts";
import type { Tool } from "../../core/controls.ts";
import type { MonsterFacts } from "../../core/display.ts";
import { hold } from "../../play/picking.ts";
import type { Session } from "../../play/session.ts";
import { Button } from "../parts/button.tsx";
import { Commands } from "./pad.tsx";

export const PENCIL = "Mark what a dark tile might hold, for nothing";

function factWords({ damage, price, count }: MonsterFacts): string {
  return `hits for ${damage}, costs ${price} to kill asleep, ${count} hidden`;
}

/** A monster's button is its entry in the table of monsters too. */
function ToolButton({ session, tool }: { session: Session; tool: Tool }): JSX.Element {
  const { hand, mode, view, isOver } = session;
  const facts = mode.display.monsters?.(view).find(({ kind }) => kind === tool.icon);
  const verb = hand.hasPencil ? "Pencil" : "Call";
  const name = tool.label.toLowerCase();
  return (
    <Button
      id={`hold-${tool.icon}`}
      icon={hand.hasPencil && !facts ? "pencil" : tool.icon}
      class={facts ? `monster ${facts.count === 0 ? "none" : ""}` : ""}
      label={`${verb} ${name} by tapping${facts ? `: ${factWords(facts)}` : ""}`}
      pressed={hand.tool === tool}
      disabled={isOver}
      onPress={() => hold(session, tool)}
    >
      {facts ? (
        <>
          <b class="name">{tool.label}</b>
          <b class="count">×{facts.count}</b>
          <small>hits {facts.damage}</small>
          <small>costs {facts.price}</small>
        </>
      ) : (
        `${verb} ${name}`
      )}
    </Button>
  );
}

/** The tray holds what the player can take in hand, and the mode's commands. */
export function Tray({ session, isOver }: { session: Session; isOver: boolean }): JSX.Element {
  const { hand, tools } = session;
  return (
    <fieldset class={hand.hasPencil ? "tray pencilling" : "tray"} aria-label="Take in hand">
      {tools
        .filter(({ id }) => showsControl(session, id))
        .map((tool) => (
          <ToolButton key={tool.key} session={session} tool={tool} />
        ))}
      {showsControl(session, "pencil") && (
        <Button
          icon="quill"
          about={PENCIL}
          pressed={hand.hasPencil}
          disabled={isOver}
          onPress={() => hold(session, "pencil")}
        >
          Pencil
        </Button>
      )}
      <Commands session={session} isOver={isOver} />
    </fieldset>
  );
}
