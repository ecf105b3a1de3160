import { InputError } from "../core/errors.ts";
import type { Mode } from "../core/mode.ts";
import type { Settings } from "../core/settings.ts";
import { quote, suggestion } from "../core/text.ts";
import { delve } from "./delve/mode.ts";
import { gold } from "./gold/mode.ts";
import { maze } from "./maze/mode.ts";

/** The one list of modes. */
export const MODES = { delve, gold, maze } as const satisfies Record<string, Mode>;
export type ModeName = keyof typeof MODES;

export function isModeName(name: string): name is ModeName {
  return Object.hasOwn(MODES, name);
}

export function modeNamed(name: string): Mode {
  const lower = name.toLowerCase();
  if (isModeName(lower)) return MODES[lower];
  throw new InputError(`There is no game ${quote(name)}. ${suggestion(name, Object.keys(MODES))}`);
}

export function presetNamed({ title, presets }: Mode, name: string): Settings {
  const names = Object.keys(presets);
  const preset = names.includes(name.toLowerCase()) ? presets[name.toLowerCase()] : undefined;
  if (preset) return preset;
  const fix = names.length > 0 ? suggestion(name, names) : "It has none.";
  throw new InputError(`${title} has no preset ${quote(name)}. ${fix}`);
}
