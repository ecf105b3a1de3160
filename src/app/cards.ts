// A card introduces a piece or a habit that the player has not met, in one sentence.

import type { Depth } from "../core/display.ts";
import { type View, viewOf } from "../core/view.ts";
import type { Session } from "../play/session.ts";
import type { Progress } from "../storage/progress.ts";

export interface Card extends Depth {
  /** This chapter of the campaign opens with the card's lesson. */
  readonly chapter: number;
}

/** The campaign has a chapter for each depth after the first, and then one for the habits. */
function findUnmet(progress: Progress, { mode: { display } }: Session, view: View): Card[] {
  const depths = display.depths?.(view.settings) ?? [];
  const ofDepths = depths.map((depth, chapter) => ({ ...depth, chapter })).filter(({ isOn }) => isOn?.(view));
  const ofHabits = (display.habits?.(view.settings) ?? []).map(({ name }) => ({
    icon: name,
    name: "A habit",
    text: `The monsters here keep the habit "${name}", which is as sure a clue as any number.`,
    chapter: depths.length,
  }));
  return [...ofDepths, ...ofHabits].filter(({ icon }) => !progress.isOn(`met-${icon}`));
}

/** A card shows until the first action, on a level that has no intro of its own. */
export function cardOf(progress: Progress, session: Session): Card | undefined {
  const { game, view } = session;
  return game.canUndo || game.level.texts?.intro ? undefined : findUnmet(progress, session, view)[0];
}

export function meet(progress: Progress, { icon }: Card): void {
  progress.turn(`met-${icon}`, true);
}

/** Whoever has won a board has met all that was on it. */
export function meetAll(progress: Progress, session: Session): void {
  if (session.view.status !== "won" || session.isReplay) return;
  for (const card of findUnmet(progress, session, viewOf(session.game.start))) meet(progress, card);
}
