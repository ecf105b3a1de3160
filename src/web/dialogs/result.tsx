import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { kindsOf } from "../../core/pieces.ts";
import { counted } from "../../core/text.ts";
import type { View } from "../../core/view.ts";
import { piecesOf } from "../../modes/index.ts";
import { boardFile } from "../../ui/openings.ts";
import { healthsOf } from "../../ui/playback.ts";
import { streak } from "../../ui/progress/results.ts";
import { judgement } from "../../ui/review.ts";
import type { Session } from "../../ui/session.ts";
import { shareText } from "../../ui/share.ts";
import { Lettering } from "../art/lettering.tsx";
import { painted, Sprite } from "../art/sprite.tsx";
import type { Page } from "../page.ts";
import { Button } from "../panels/button.tsx";
import { HealthChart } from "../panels/health-chart.tsx";
import { copy, linkTo } from "../transfer.ts";
import { Figures } from "./statistics.tsx";

export function resultTitle({ view: { status }, isReplay }: Session): JSX.Element | string {
  if (isReplay) return "Someone's replay";
  const text = status === "won" ? "You win!" : "You lose!";
  return (
    <>
      <Lettering text={text} class={status} />
      <span class="unseen">{text}</span>
    </>
  );
}

/** The hero among what was won, or between the monsters that were not beaten. */
function castOf(view: View): string[] {
  const pieces = piecesOf(view);
  const [first = "", second] = kindsOf(pieces);
  if (view.status === "lost") return second ? [first, "hero-lost", second] : ["bones", "hero-lost", first];
  return view.gold > 0 ? ["gold-under", "gold", "hero-won", "gold", "gold-under"] : ["star", "hero-won", "exit"];
}

export function Result({ page }: { page: Page }): JSX.Element {
  const { lobby } = page;
  const { review, session, host } = lobby;
  const { game, view } = session;
  const healths = useMemo(() => healthsOf(game), [view]);
  const par = review?.solution.par ?? null;
  const { current } = streak(host.progress.results(), host.progress.today);

  return (
    <>
      <div class={`tableau ${painted("bricks")}`}>
        <div class={`ground ${painted("floor-1")}`} />
        {castOf(view).map((name) => (
          <Sprite key={name} name={name} />
        ))}
      </div>
      <Figures
        figures={{
          Turns: view.turns,
          Par: review ? (par ?? "none") : "…",
          Health: view.health,
          Hints: game.hints,
          Undos: game.undos,
        }}
      />
      <HealthChart healths={healths} slip={review?.slip?.index} />
      <p class="verdict" role="status">
        {game.daily && current > 0 && <b>Daily streak: {counted(current, "day")}. </b>}
        {session.isReplay ? `They ${view.status}.` : review && judgement(game, review).join(" ")}
      </p>
      {session.isReplay ? <ReplayButtons lobby={lobby} /> : <Buttons page={page} />}
    </>
  );
}

function ReplayButtons({ lobby }: Pick<Page, "lobby">): JSX.Element {
  return (
    <div class="buttons">
      <Button onPress={() => lobby.run(() => lobby.watch("player"))}>Watch it</Button>
      <Button class="primary" onPress={() => lobby.run(() => lobby.playBoard())}>
        Play this board
      </Button>
    </div>
  );
}

function Buttons({ page }: { page: Page }): JSX.Element {
  const { lobby } = page;
  const { review, session, host } = lobby;
  const { game } = session;
  const { today } = host.progress;
  const { wonToday } = streak(host.progress.results(), today);
  const share = (): unknown =>
    copy(page, `${shareText(game, review?.solution.par ?? null)}\n${linkTo(boardFile(game))}`, "Result");
  return (
    <div class="buttons">
      <Button onPress={() => lobby.run(() => lobby.watch("player"))}>Review</Button>
      <Button onPress={share}>Share result</Button>
      {review?.slip ? (
        <Button class="primary" onPress={() => lobby.run(() => lobby.retry())}>
          Retry from here
        </Button>
      ) : (
        !wonToday && game.daily !== today && <Button onPress={() => page.openDaily()}>Today's daily</Button>
      )}
      <Button class={review?.slip ? "" : "primary"} onPress={() => lobby.run(() => lobby.dealAgain())}>
        New game
      </Button>
    </div>
  );
}
