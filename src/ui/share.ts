import type { Game } from "../core/game.ts";
import { counted } from "../core/text.ts";
import { helpUsed } from "./review.ts";

const BAR = 10;

/** A result to paste to friends. It says nothing of where anything is. */
export function shareText(game: Game, par: number | null): string {
  const { status, turns, health, maxHealth, gold, caches, settings } = game.view;
  const board = game.daily
    ? `daily ${game.daily}`
    : Object.values(settings)
        .filter((value) => typeof value === "string")
        .join(", ");
  const full = Math.ceil((health / maxHealth) * BAR);
  return [
    `Goldmaze: ${game.level.mode.title}${board ? `, ${board}` : ""}`,
    `${status === "won" ? "Won in" : "Lost after"} ${counted(turns, "turn")}${par === null ? "" : ` (par ${par})`}`,
    `${"▰".repeat(full)}${"▱".repeat(BAR - full)} ${health} health${caches ? `, ${gold}/${caches} gold` : ""}`,
    `With ${helpUsed(game)}`,
  ].join("\n");
}
