// Both front ends say this of the level on screen. A title, an intro and an outro are the author's own text.

import type { Level, Mode } from "../core/mode.ts";
import type { Settings } from "../core/settings.ts";
import type { Session } from "./session.ts";

export function titleOf({ texts, mode }: Level): string {
  return texts?.title ?? mode.title;
}

/** Gives words such as "3/10 · Head-on". A dealt board has no heading. */
export function levelHeading({ place, run, game: { level } }: Session): string | undefined {
  if (run) return `Floor ${run.floor} of ${run.copy.floors.length} · ${titleOf(level)}`;
  return place ? `${place.index + 1}/${place.count} · ${titleOf(level)}` : level.texts?.title;
}

/** Gives the intro, or after a win the outro. */
export function levelText({ game, view }: Session): string | undefined {
  return game.level.texts?.[view.status === "won" ? "outro" : "intro"];
}

/** Gives what the player should know before the next action, if there is anything. */
export function noticeOf(
  { game: { daily }, mode, referee, view, isOver, isReplay }: Session,
  today: string,
): string | undefined {
  const ofRules = isOver ? undefined : (mode.display.notice?.(view) ?? referee?.notice(view));
  if (ofRules) return ofRules;
  if (isReplay) return "This is someone's replay. Restart to play the board yourself.";
  return daily && daily !== today ? `This is the daily of ${daily}, not today's.` : undefined;
}

/** Says what a tap on a dark tile would do with what is in hand. */
export function handWords({ hand, mode, view, isOver }: Session): string | undefined {
  if (isOver || hand.isEmpty) return undefined;
  const kind = hand.tool?.label.toLowerCase() ?? "empty";
  if (hand.hasPencil) return `In hand: PENCIL ${kind}. Marks are free.`;
  return `In hand: CALL ${kind}. ${mode.controls.caution?.(view.settings) ?? ""}`;
}

/** Says what kind of board it is: ["depth 6", "hard"]. */
export function settingWords(mode: Mode, settings: Settings): string[] {
  const entries = Object.entries(settings);
  const rules = entries.filter(([name, value]) => typeof value === "number" && mode.settings[name]?.since);
  const choices = Object.values(settings).filter((value) => typeof value === "string");
  return [...rules.map((rule) => rule.join(" ")), ...choices];
}
