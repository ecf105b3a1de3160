import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BotWatch } from "../../ui/bot-watch.ts";
import { secretsOf } from "../../ui/secrets.ts";
import { Sprite } from "../art/sprite.tsx";
import { Board } from "../board/board.tsx";
import { shapeOf } from "../board/fit.ts";
import { Secrets } from "../board/markers.tsx";
import { animate } from "../effects/animate.ts";
import { cuesOf } from "../effects/cues.ts";
import { Hud } from "../panels/hud.tsx";
import { Transport } from "../panels/transport.tsx";
import { wantsMotion } from "../scene.ts";

/** How many steps either side of the one shown are listed. */
const LISTED = 60;

export function WatchPage({ watch, redraw }: { watch: BotWatch; redraw(): void }): JSX.Element {
  const { playback, shownEnd } = watch;
  const { game, events } = playback;
  const { view } = game;
  const scene = { game, view, events, duel: undefined, pendingMessages: 0 };
  useLayoutEffect(() => (wantsMotion() ? animate(cuesOf(scene), scene) : undefined), [watch.index]);

  function seek(index: number): void {
    watch.pauseAt(index);
    redraw();
  }
  function playOrPause(): void {
    watch.togglePause();
    redraw();
  }
  return (
    <main class="app watch" style={{ "--shape": shapeOf(view) }}>
      <header>
        <h1>
          <Sprite name="hero" />
          {watch.bot}
        </h1>
      </header>
      <Hud view={view} />
      <Board view={view} events={events} followed={view.hero} onTap={redraw}>
        {shownEnd && <Secrets view={view} secrets={secretsOf(game.state)} />}
      </Board>
      <Log watch={watch} onSeek={seek} />
      <section class="playback" aria-label="Playback">
        <p class="caption" role="status" aria-live={watch.isPaused || shownEnd ? "polite" : "off"}>
          <b>
            {watch.index}/{watch.steps.length}
          </b>{" "}
          {watch.caption} <strong class={shownEnd?.ending}>{shownEnd?.verdict}</strong>
        </p>
        <Transport
          playback={playback}
          isRunning={!watch.isPaused && !shownEnd}
          onSeek={seek}
          onPlayOrPause={playOrPause}
        />
      </section>
    </main>
  );
}

/** Each action, with what the bot logged as it chose it. */
function Log({ watch, onSeek }: { watch: BotWatch; onSeek(index: number): void }): JSX.Element {
  const { steps, index, end, shownEnd } = watch;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const shown = shownEnd ? list.current?.lastElementChild : list.current?.querySelector("[aria-current=true]");
    (shown ?? list.current?.firstElementChild)?.scrollIntoView({ block: "nearest" });
  }, [index, shownEnd]);

  const first = Math.max(0, index - LISTED);
  return (
    <ol class="bot-log" aria-label="The bot's log" ref={list}>
      {steps.slice(first, index + LISTED).map(({ action, log }, nth) => {
        const number = first + nth + 1;
        return (
          <li key={number} aria-current={number === index}>
            <button type="button" onClick={() => onSeek(number)}>
              <small>{number}</small> {action}
            </button>
            <samp>{log}</samp>
          </li>
        );
      })}
      {end?.log && index + LISTED >= steps.length && (
        <li>
          <button type="button" onClick={() => onSeek(steps.length)}>
            end
          </button>
          <samp>{end.log}</samp>
        </li>
      )}
    </ol>
  );
}
