import type { JSX } from "preact";
import { PIECES } from "../../core/board.ts";
import { monsterName } from "../../core/monsters.ts";
import { hasCalls } from "../../modes/delve/calls.ts";
import { Sprite } from "../art/sprite.tsx";
import type { SpriteName } from "../art/sprites.ts";
import type { Page } from "../page.ts";
import { Keys } from "../panels/messages.tsx";

export function Rules({ page }: { page: Page }): JSX.Element {
  const { mode, view } = page.lobby.session;
  const cast = new Map<SpriteName, string>([["hero-S", "you"]]);
  for (const symbol of mode.symbols) {
    const { monster, gold, ground } = PIECES.get(symbol) ?? {};
    if (monster) cast.set(monster, monsterName(monster));
    if (gold) cast.set("gold", "gold");
    if (ground === "station" || ground === "exit") cast.set(ground, ground);
  }
  return (
    <>
      <ul class="cast" aria-label="Pieces">
        {[...cast].map(([art, name]) => (
          <li key={art}>
            <Sprite name={art} />
            {name}
          </li>
        ))}
      </ul>
      <ol>
        {mode.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <h3>Controls</h3>
      <p>
        Tap a tile to walk there, or swipe to take one step.
        {hasCalls(view)
          ? " Tap a dark tile to call it, or to pencil it empty."
          : " Enter raises a cursor to look round with."}
      </p>
      <Keys lobby={page.lobby} />
    </>
  );
}
