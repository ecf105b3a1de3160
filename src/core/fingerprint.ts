import { diceFor } from "./dice.ts";
import type { Level } from "./mode.ts";
import { changesIn } from "./settings.ts";

/** A short name for a text, in letters and digits. Names are stored, so this never changes. */
export function fingerprint(text: string): string {
  const halves = diceFor("fingerprint", text).slice(0, 2);
  return halves.map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

/** The settings that a level changes, spelt, but for those that only dealt it. */
export function ruleChanges({ mode, settings }: Level): [name: string, text: string][] {
  return Object.entries(changesIn(mode.settings, settings)).filter(([name]) => !mode.settings[name]?.dealsOnly);
}

/** Names a level by its rules and its board. Its seed and its title do not count. */
export function levelKey(level: Level): string {
  const { mode, rows, lists = {} } = level;
  const listed = Object.entries(lists).flatMap(([piece, tiles]) => tiles.map((tile) => `${piece} ${tile}`));
  return fingerprint(JSON.stringify([mode.name, ruleChanges(level).sort(), rows, listed.sort()]));
}
