import type { JSX } from "preact";
import type { View } from "../../core/view.ts";
import { modeNamed } from "../../modes/index.ts";
import { Sprite } from "../art/sprite.tsx";

export function HealthBar({ health, most }: { health: number; most: number }): JSX.Element {
  return (
    <span class="bar" style={{ "--notches": most <= 12 ? most : 4 }}>
      <span class="fill" style={{ scale: `${health / most} 1` }} />
    </span>
  );
}

export function Hud({ view }: { view: View }): JSX.Element {
  const { health, maxHealth, turns } = view;
  const counters = modeNamed(view.mode).display.counters(view);
  return (
    <ul class="hud" aria-label="Status">
      <li class="health">
        <Sprite name="heart" />
        <HealthBar health={health} most={maxHealth} />
        <span class="unseen">Health </span>
        <b>{health}</b>
      </li>
      {counters.map(({ icon, label, text }) => (
        <li key={label} title={label}>
          <Sprite name={icon} />
          <span class="unseen">{label} </span>
          {text}
        </li>
      ))}
      <li class="turns">Turn {turns}</li>
    </ul>
  );
}
