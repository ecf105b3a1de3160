import { LEVEL_RULES } from "../../core/level-rules.ts";
import { LIMITS } from "../../core/limits.ts";
import { dealsOnly, type Setting, type SettingsOf, toggle, whole } from "../../core/settings.ts";
import { KINDS, type Kind, PIECES } from "./pieces.ts";

/** `little-damage`, `little-strikes`, and the same for every other kind. */
const monsterSettings = Object.fromEntries(
  KINDS.flatMap((kind) => {
    const { name, damage, strikes } = PIECES[kind];
    return [
      [`${kind}-damage`, whole(damage, `What a ${name}'s hit costs`, 0)],
      [`${kind}-strikes`, whole(strikes, `Strikes to kill a ${name}`)],
    ];
  }),
) as Record<`${Kind}-${"damage" | "strikes"}`, Setting<number>>;

export const settings = {
  width: dealsOnly(whole(21, "Tiles across", 20, LIMITS.side)),
  height: dealsOnly(whole(21, "Tiles down", 20, LIMITS.side)),
  caches: dealsOnly(whole(5, "Caches of gold", 5, 30)),
  walls: dealsOnly(whole(0, "Obstacle tiles", 0)),
  fatigue: whole(0, "Health lost with each step", 0),
  shield: whole(0, "Taken off each hit", 0),
  scatter: dealsOnly(toggle("Monsters hide anywhere, not just on gold")),
  health: whole(100, "The hero's full health"),
  ...monsterSettings,
  ...LEVEL_RULES,
};

export type GoldSettings = SettingsOf<typeof settings>;

export const presets = {
  // With fatigue 1, a bot that never recharges wins most games. With 3, even a careful one is often stranded.
  extras: { walls: 50, fatigue: 2, shield: 5, scatter: true },
};
