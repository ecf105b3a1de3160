import { diceFor } from "../../core/dice.ts";
import type { Level } from "../../core/mode.ts";
import { changesIn } from "../../core/settings.ts";

/** A short name for a text, in letters and digits. Names are stored, so this never changes. */
export function fingerprint(text: string): string {
  const halves = diceFor("fingerprint", text).slice(0, 2);
  return halves.map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}

/** Names a level by its rules and its board. Its seed, its title and the settings that only dealt it do not count. */
export function levelKey({ mode, settings, rows, lists = {} }: Level): string {
  const rules = Object.entries(changesIn(mode.settings, settings)).filter(([name]) => !mode.settings[name]?.dealsOnly);
  const listed = Object.entries(lists).flatMap(([piece, tiles]) => tiles.map((tile) => `${piece} ${tile}`));
  return fingerprint(JSON.stringify([mode.name, rules.sort(), rows, listed.sort()]));
}
