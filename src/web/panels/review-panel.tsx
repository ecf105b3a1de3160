import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lobby } from "../../ui/lobby.ts";
import type { Playback, Whose } from "../../ui/playback.ts";
import { Button } from "./button.tsx";
import { HealthChart } from "./health-chart.tsx";
import { Scrolls } from "./scrolls.tsx";

/** A step goes by quickly; a call or a reason needs reading. */
const PAUSE = { short: 260, long: 1800 };

export function ReviewPanel({ lobby, playback }: { lobby: Lobby; playback: Playback }): JSX.Element {
  const { index, actions, whose, caption, healths } = playback;
  const [wantsToRun, setRunning] = useState(false);
  const isAtEnd = index === actions.length;
  const running = wantsToRun && !isAtEnd;
  const seek = (to: number, runOn = false): void => {
    setRunning(runOn);
    lobby.run(() => playback.seek(to));
  };
  useEffect(() => {
    const timer = running
      ? setTimeout(() => seek(index + 1, true), caption.length > 60 ? PAUSE.long : PAUSE.short)
      : undefined;
    return () => clearTimeout(timer);
  }, [running, playback, index]);

  const tab = (line: Whose, label: string, disabled = false): JSX.Element => (
    <Button current={whose === line} disabled={disabled} onPress={() => lobby.run(() => lobby.watch(line))}>
      {label}
    </Button>
  );
  return (
    <section class="review" aria-label="Review">
      <div class="row">
        {tab("player", lobby.session.isReplay ? "Their line" : "Your line")}
        {tab("solver", "Solver's line", !lobby.review?.solution.actions)}
        <Button
          class="quiet"
          icon="close"
          label="Close the review"
          onPress={() => lobby.run(() => lobby.stopWatching())}
        />
      </div>
      <Scrolls label="Caption" role="status" showing={caption}>
        <p class="caption">
          <b>
            {index}/{actions.length}
          </b>{" "}
          {caption}
        </p>
      </Scrolls>
      <div class="scrubber">
        <HealthChart healths={healths} now={index} slip={whose === "player" ? lobby.review?.slip?.index : undefined} />
        <input
          type="range"
          aria-label="Action"
          min={0}
          max={actions.length}
          value={index}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <Button
          class="back"
          icon="arrow"
          label="Previous action"
          disabled={index === 0}
          onPress={() => seek(index - 1)}
        />
        <Button onPress={() => seek(isAtEnd ? 0 : index, !running)}>{running ? "Pause" : "Play"}</Button>
        <Button class="on" icon="arrow" label="Next action" disabled={isAtEnd} onPress={() => seek(index + 1)} />
        {whose === "player" && (
          <Button class="primary" disabled={isAtEnd} onPress={() => lobby.run(() => lobby.retry())}>
            Retry from here
          </Button>
        )}
      </div>
    </section>
  );
}
