// A player picks a tile to walk there, or to use a tool or the pencil on it.

import type { Tool } from "../core/controls.ts";
import type { Place } from "../core/grid.ts";
import { EMPTY } from "../core/pencil.ts";
import { tileAt } from "../core/tile.ts";
import type { Session } from "./session.ts";
import { canPencil } from "./tile-words.ts";

/** Takes a tap or a click on a tile. A tap that closes a question or a menu plays nothing. */
export function pickTile(session: Session, at: Place): void {
  const { view, chosen, question, hand, mode } = session;
  session.cursor = null;
  session.closeMenuAndQuestion();
  const onlyCloses = at === chosen || (question !== null && (question.at ?? at) === at);
  if (session.isOver || session.asksUpTo || onlyCloses) return;
  const mayPlay = !question && chosen === null;
  if (!mode.controls.takesTools?.(view, at)) {
    const plan = at === view.hero ? undefined : mode.controls.walk(view, at);
    // A number out of reach was picked only to be read.
    const isRead = plan?.actions.length === 0 && tileAt(view, at).number;
    if (plan && !isRead && (mayPlay || plan.question)) session.follow(plan);
  } else if (hand.isEmpty) openMenu(session, at);
  else if (mayPlay) useOnTile(session, hand.tool, at);
}

function openMenu(session: Session, at: Place): void {
  const refusals = session.tools.map((tool) => refusalOf(session, tool, at));
  session.chosen = at;
  if (refusals[0] && refusals.every(Boolean)) session.say(refusals[0]);
}

/** Takes something in hand, or puts it down if it is there already. */
export function hold(session: Session, what: Tool | "pencil"): void {
  session.closeMenuAndQuestion();
  session.hand.toggle(what);
}

/** Uses a tool on a tile or, with the pencil in hand, only marks it. */
export function useOnTile(session: Session, tool: Tool | null, at: Place): void {
  const { hand, grid, mode } = session;
  if (tool && !hand.hasPencil) {
    const remark = refusalOf(session, tool, at);
    session.follow({ actions: remark ? [] : [tool.actionOn(grid.name(at))], remark });
  } else toggleMark(session, at, tool?.letter);
  hand.dropIfSpent(mode.display.monsters?.(session.view) ?? []);
}

/** Says why a tool cannot be used on a tile, if it cannot. */
export function refusalOf({ mode, view, grid }: Session, tool: Tool, at: Place): string | undefined {
  return mode.controls.refusal?.(view, tool.actionOn(grid.name(at))) ?? tool.objection(view, at);
}

export function toggleMark(session: Session, at: Place, letter = EMPTY): void {
  const { mode, view, game } = session;
  session.chosen = null;
  if (!mode.controls.takesTools?.(view, at)) {
    session.say("Only a dark tile can be pencilled.");
  } else if (!canPencil(tileAt(view, at), letter)) {
    session.say("Treasure always has a monster on it, so it cannot be pencilled empty.");
  } else {
    game.pencil.toggle(at, letter, game.played);
    session.sayPencil(at);
  }
}
