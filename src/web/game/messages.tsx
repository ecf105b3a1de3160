import type { JSX, RefObject } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { App } from "../../app/app.ts";
import { type Card, cardOf, meet } from "../../app/cards.ts";
import { openLesson } from "../../app/commands.ts";
import { buttonHelp, keyHelp, listedBindings } from "../../app/keys/key-help.ts";
import { Sprite } from "../../board/art/sprite.tsx";
import { capitalised } from "../../core/text.ts";
import { tileAt } from "../../core/tile.ts";
import { wasLucky } from "../../play/calls.ts";
import { hintText } from "../../play/hints.ts";
import { handWords, levelHeading, levelText, noticeOf } from "../../play/level-texts.ts";
import { logOf } from "../../play/log.ts";
import type { Session } from "../../play/session.ts";
import { tileWords } from "../../play/tile-words.ts";
import { layout, showsGamepad } from "../keyboard.ts";
import { Button } from "../parts/button.tsx";
import { HealthBar } from "../parts/hud.tsx";
import { Scrolls } from "../parts/scrolls.tsx";
import type { Scene } from "./scene.ts";

const MESSAGES_SHOWN = 24;

interface Prompt {
  readonly kind: "question" | "hint" | "notice" | "in-hand" | "level" | "pitch";
  readonly heading?: string | undefined;
  readonly text: string;
  /** A text that can be of any length scrolls on a small phone, so that the board keeps its room. */
  readonly mayScroll?: boolean;
}

/** A question or a hint has all the player's attention. Other prompts stand together, so that none hides another. */
function promptsOf({ session, progress }: App, hasCard: boolean): Prompt[] {
  const { question, shownHint, game, mode, notes, typed } = session;
  if (question) return [{ kind: "question", text: question.text }];
  if (shownHint) return [{ kind: "hint", text: hintText(mode, shownHint), mayScroll: true }];

  // A run's page names the floor itself.
  const heading = session.run ? undefined : levelHeading(session);
  const text = levelText(session);
  const notice = noticeOf(session, progress.today);
  const inHand = handWords(session);
  const pitch = game.canUndo || session.run ? "" : mode.display.pitch;
  const prompts: Prompt[] = [];
  if (heading || text) prompts.push({ kind: "level", heading, text: text ?? pitch, mayScroll: Boolean(text) });
  if (notice) prompts.push({ kind: "notice", text: `${notice} ${typed}` });
  if (inHand) prompts.push({ kind: "in-hand", text: inHand });
  const isQuiet = prompts.length === 0 && notes.length === 0 && !hasCard;
  return isQuiet && pitch ? [{ kind: "pitch", text: pitch }] : prompts;
}

function PromptBox({ kind, heading, text, mayScroll }: Prompt): JSX.Element {
  const ref = useRef<HTMLParagraphElement>(null);
  const textBefore = useRef("");
  useEffect(() => {
    const box = ref.current;
    if (!box || !mayScroll) return;
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    // A hint's last stage is added at its end.
    box.scrollTop = textBefore.current && text.startsWith(textBefore.current) ? box.scrollHeight : 0;
    textBefore.current = text;
  }, [text]);
  return (
    <p ref={ref} class={`prompt ${kind} ${mayScroll ? "may-scroll" : ""}`}>
      {heading && <b>{heading}</b>} {text}
    </p>
  );
}

/** Draws a fight as two rows of health bars. */
function Duel({ scene: { duel, events } }: { scene: Scene }): JSX.Element | null {
  if (!duel) return null;
  const fighters = [
    ["hero", "hero-E", duel.fighters[0]],
    ["monster", duel.kind, duel.fighters[1]],
  ] as const;
  const striker = events.find((event) => event.type === "blow")?.by;
  return (
    <div class="duel">
      {fighters.map(([side, art, { health, maxHealth: most, damage }]) => (
        <p key={side} class={`fighter ${side}`}>
          <Sprite name={art} class={side === striker ? "striking" : ""} />
          <span class="unseen">The {side} has health </span>
          <HealthBar health={health} most={most} />
          <b>
            {health}/{most}
          </b>{" "}
          <span>hits for {damage}</span>
        </p>
      ))}
    </div>
  );
}

function NewPiece({ app, card }: { app: App; card: Card }): JSX.Element {
  return (
    <aside class="card" aria-label={`New: ${card.name}`}>
      <Sprite name={card.icon} />
      <p role="status">
        <b>{card.name}.</b> {card.text}
      </p>
      <div>
        <Button onPress={() => openLesson(app, card)}>Lesson</Button>
        <Button onPress={() => meet(app.progress, card)}>Got it</Button>
      </div>
    </aside>
  );
}

/** A level's habits stay in sight, since any call may rest on them. */
function Habits({ session: { mode, view } }: { session: Session }): JSX.Element {
  return (
    <>
      {mode.display.habits?.(view.settings).map(({ name, says }) => (
        <p key={name} class="habit">
          <Sprite name={name} />
          <span>
            <b>{capitalised(name)}.</b> {says}.
          </span>
        </p>
      ))}
    </>
  );
}

/** Most presses leave the list as it was, and it costs more to make than the board does. */
export function Keys({ app }: { app: App }): JSX.Element {
  const rows = listedBindings(app).map(({ help, keys }) => [help, keys]);
  return useMemo(
    () => (
      <ul class="keys" aria-label="Keys">
        {(showsGamepad() ? buttonHelp(app) : keyHelp(app, layout)).map(([shown, does]) => (
          <li key={does}>
            <kbd translate={false}>{shown}</kbd> {does}
          </li>
        ))}
      </ul>
    ),
    [String([rows, ...layout, showsGamepad()])],
  );
}

/** Gives the height that an element had just before `isHeld` became true, and otherwise 0. */
function useHeldHeight(element: RefObject<HTMLElement | null>, isHeld: boolean): number {
  const height = useRef(0);
  if (!isHeld) height.current = 0;
  else height.current ||= element.current?.offsetHeight ?? 0;
  return height.current;
}

export function Messages({ app, scene }: { app: App; scene: Scene }): JSX.Element {
  const { session } = app;
  const { view } = session;
  const wholeLog = logOf(session);
  const log = wholeLog.slice(0, wholeLog.length - scene.pendingMessages);
  const isBusy = session.question || session.shownHint || handWords(session);
  const card = isBusy ? undefined : cardOf(app.progress, session);
  const prompts = scene.pendingMessages === 0 ? promptsOf(app, card !== undefined) : [];
  // A short question or hint keeps the room of what it hides, so that the board does not move under the finger.
  const section = useRef<HTMLElement>(null);
  const held = useHeldHeight(section, Boolean(session.question ?? session.shownHint));

  return (
    <section ref={section} class="messages" aria-label="Messages" style={{ "--held": `${held}px` }}>
      <Habits session={session} />
      {!session.game.canUndo && !session.place && (
        <ol class="primer" aria-label="Rules">
          {session.mode.display.rules(view.settings, view).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      )}
      <Duel scene={scene} />
      <Scrolls label="Log" role="log" showing={log.at(-1)}>
        {log.slice(-MESSAGES_SHOWN).map((message) => (
          <p key={message.key} class={`${message.type} ${message.isNew ? "" : "old"}`}>
            {message.text}
          </p>
        ))}
      </Scrolls>
      {wasLucky(session) && (
        <Button icon="guess" class="doubt" onPress={() => app.show({ name: "doubt" })}>
          See another board that fitted
        </Button>
      )}
      {card && <NewPiece app={app} card={card} />}
      <div class="prompts" role="status">
        {prompts.map((prompt) => (
          <PromptBox key={prompt.kind} {...prompt} />
        ))}
      </div>
      <p class="unseen" role="status">
        {tileWords(view, tileAt(view, view.hero))}. Health {view.health}.
      </p>
      <Keys app={app} />
    </section>
  );
}
