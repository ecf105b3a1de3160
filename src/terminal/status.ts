import { KINDS, shortName } from "../core/monsters.ts";
import { counted } from "../core/text.ts";
import type { View } from "../core/view.ts";
import { duelIn } from "../ui/duel.ts";
import type { Line, Style } from "./text.ts";

const BAR = 10;

function healthBar(label: string, health: number, most: number, colour: Style): Line {
  const length = Math.min(BAR, most);
  const full = Math.ceil((health / most) * length);
  return [[`${label} [`], ["=".repeat(full), "bold", colour], [`${" ".repeat(length - full)}] ${health}/${most}`]];
}

/** Health, gold and the rest that is always in sight, as items to set side by side. */
export function statusItems(view: View, duel = duelIn(view)): Line[] {
  const { health, maxHealth, hidden, settings } = view;
  const bar = healthBar("Health", health, maxHealth, health * 4 > maxHealth ? "greenBright" : "redBright");
  const hiding = KINDS.flatMap((kind) => (hidden?.[kind] === undefined ? [] : `${hidden[kind]} ${shortName(kind)}`));
  const items: (Line | false | null)[] = [
    view.mode === "maze" ? [...bar, [`, damage ${settings.damage}`]] : bar,
    duel && [...healthBar("Monster", duel.left, duel.health, "redBright"), [`, damage ${duel.damage}`]],
    view.caches > 0 && [["Gold "], [`${view.gold}/${view.caches}`, "bold", "yellowBright"]],
    [[`${counted(view.turns, "turn")}, on ${view.tiles[view.hero]?.name}`]],
    hidden && [[`Hidden: ${hiding.join(", ")}`]],
  ];
  return items.flatMap((item) => (item ? [item] : []));
}
