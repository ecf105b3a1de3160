import type { JSX } from "preact";
import { KINDS, monsterName } from "../../core/monsters.ts";
import type { View } from "../../core/view.ts";
import { Sprite } from "../art/sprite.tsx";
import type { SpriteName } from "../art/sprites.ts";

export function HealthBar({ health, most }: { health: number; most: number }): JSX.Element {
  return (
    <span class="bar" style={{ "--notches": most <= 12 ? most : 4 }}>
      <span class="fill" style={{ scale: `${health / most} 1` }} />
    </span>
  );
}

function Count({ icon, label, text }: { icon: SpriteName; label: string; text: string }): JSX.Element {
  return (
    <li title={label}>
      <Sprite name={icon} />
      <span class="unseen">{label} </span>
      {text}
    </li>
  );
}

export function Hud({ view }: { view: View }): JSX.Element {
  const { health, maxHealth, gold, caches, hidden, settings, turns } = view;
  return (
    <ul class="hud" aria-label="Status">
      <li class="health">
        <Sprite name="heart" />
        <HealthBar health={health} most={maxHealth} />
        <span class="unseen">Health </span>
        <b>{health}</b>
      </li>
      {caches > 0 && <Count icon="gold" label="Gold" text={`${gold}/${caches}`} />}
      {view.mode === "maze" && <Count icon="slash" label="Damage" text={String(settings.damage)} />}
      {KINDS.map(
        (kind) =>
          hidden?.[kind] !== undefined && (
            <Count key={kind} icon={kind} label={`Hidden ${monsterName(kind)}s`} text={String(hidden[kind])} />
          ),
      )}
      <li class="turns">Turn {turns}</li>
    </ul>
  );
}
