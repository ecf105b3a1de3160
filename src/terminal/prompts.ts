import type { App } from "../app/app.ts";
import { cardOf } from "../app/cards.ts";
import { keyFor } from "../app/keys/key-help.ts";
import { showsControl } from "../app/lessons.ts";
import { listed, printable } from "../core/text.ts";
import { tileAt } from "../core/tile.ts";
import { wasLucky } from "../play/calls.ts";
import { hintText, nextStage } from "../play/hints.ts";
import { handWords, levelText, noticeOf } from "../play/level-texts.ts";
import { reviewLines } from "../play/review.ts";
import { tileWords } from "../play/tile-words.ts";
import type { Span } from "./text.ts";

/** Lists what waits on the player, most pressing last. */
export function promptsOf(app: App): Span[] {
  const { session, playback, progress } = app;
  const { question, shownHint, cursor, view, review, typed, game } = session;
  if (playback) {
    const whose = playback.whose === "solver" ? "The solver's line" : session.isReplay ? "Their line" : "Your line";
    return [[`${whose}: ${playback.index} of ${playback.actions.length}`, "bold"], [playback.caption]];
  }
  const pointed = cursor === null ? undefined : tileAt(view, cursor);
  const clue = pointed && session.mode.display.clue?.(view, pointed);
  const next = shownHint && nextStage(shownHint);
  const card = cardOf(progress, session);
  const notice = noticeOf(session, progress.today);
  const inHand = handWords(session);
  const finish = session.mode.controls
    .commands?.(view.settings)
    .find((command) => showsControl(session, command.id) && session.finishBy(command));
  const advice = keyAdvice(app);
  const { warning } = progress;
  const prompts: (Span | false | "" | null | undefined)[] = [
    warning && [printable(warning), "redBright"],
    session.leadsOn && [`Press ${keyFor(app, "new")} to go on.`, "bold"],
    session.run?.isAtStairs && ["Press the number of a stair to go down.", "bold"],
    session.run?.copy.ending && ["Quit to share it, or to play again.", "cyan"],
    session.isOver && !review && !session.run && ["The review is on its way…", "gray"],
    wasLucky(session) && [`To see another board that fitted, press ${keyFor(app, "doubt")}.`, "cyanBright"],
    finish && !question && [`No choice remains. Press ${keyFor(app, finish.id)} to finish.`, "greenBright"],
    ...(review ? reviewLines(game, review).map((line): Span => [line, "cyanBright"]) : []),
    shownHint &&
      !question && [
        `Hint: ${hintText(session.mode, shownHint)}${next ? ` (${keyFor(app, "hint")}: ${next})` : ""}`,
        "cyanBright",
      ],
    notice && [`${notice} ${typed}`, "yellowBright"],
    card && [
      `New. ${card.text} (${keyFor(app, "dismiss")}: got it, ${keyFor(app, "lesson")}: its lesson)`,
      "cyanBright",
    ],
    inHand && [inHand, "bold", session.hand.hasPencil ? "cyan" : "yellowBright"],
    pointed && [
      `Cursor: ${tileWords(view, pointed, game.pencil.marks.get(pointed.at))}${clue ? `. ${clue.text}` : ""}`,
      "bold",
    ],
    advice && [advice, "cyan"],
    question && [`${question.text} (${keyFor(app, "yes")}/${keyFor(app, "no")})`, "bold", "yellowBright"],
  ];
  return prompts.flatMap((prompt) => (prompt ? [prompt] : []));
}

/** A level's text says "pick" and "walk", and the same keys move both the cursor and the hero, so this says which do what. */
function keyAdvice(app: App): string | undefined {
  const { hand, cursor, tools, view, mode, isOver, question, shownHint } = app.session;
  if (isOver || question || shownHint) return undefined;
  const pick = keyFor(app, "pick");
  const back = keyFor(app, "back");
  const picking = `move the cursor to a dark tile and press ${pick}`;
  if (!hand.isEmpty) return `To use it, ${picking}. To put it down, ${back}.`;

  const monsters = mode.display.monsters?.(view) ?? [];
  const calls = tools
    .filter(({ id }) => showsControl(app.session, id))
    .filter(({ icon }) => !monsters.some(({ kind, count }) => kind === icon && count === 0))
    .map(({ id, label }) => `${keyFor(app, id)} (${label.toLowerCase()})`);
  if (cursor !== null) {
    const here =
      mode.controls.takesTools?.(view, cursor) && calls.length > 0 ? `To call it, press ${listed(calls)}. ` : "";
    return `${here}To drop the cursor and walk, press ${back}.`;
  }
  const needsCall = levelText(app.session) && monsters.some(({ count }) => count > 0);
  return needsCall ? `To call, press ${listed(calls)}, ${picking}.` : undefined;
}
