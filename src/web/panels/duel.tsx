import type { JSX } from "preact";
import type { Session } from "../../ui/session.ts";
import { Sprite } from "../art/sprite.tsx";
import { HealthBar } from "./hud.tsx";

/** A maze fight, as two rows of health bars. */
export function Duel({ session }: { session: Session }): JSX.Element | null {
  const { duel, view } = session;
  if (!duel) return null;
  const fighters = [
    {
      side: "hero",
      name: "You",
      art: "hero-E",
      health: view.health,
      most: view.maxHealth,
      before: duel.heroBefore,
      damage: view.settings.damage,
    },
    {
      side: "monster",
      name: "Monster",
      art: "maze",
      health: duel.left,
      most: duel.health,
      before: duel.health,
      damage: duel.damage,
    },
  ] as const;
  return (
    <div class="duel">
      {fighters.map(({ side, name, art, damage, ...bar }) => (
        <p key={side} class={`fighter ${side}`}>
          <Sprite name={art} />
          <span class="unseen">{name}: health </span>
          <HealthBar {...bar} />
          <b>
            {bar.health}/{bar.most}
          </b>{" "}
          <span>hits for {damage}</span>
        </p>
      ))}
    </div>
  );
}
