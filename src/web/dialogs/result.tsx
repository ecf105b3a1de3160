import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { kindsOf } from "../../core/pieces.ts";
import { scoringOf } from "../../core/stars.ts";
import { counted } from "../../core/text.ts";
import type { View } from "../../core/view.ts";
import { piecesOf } from "../../modes/index.ts";
import { callsOf } from "../../ui/calls.ts";
import { levelText } from "../../ui/level-texts.ts";
import { playBoard } from "../../ui/openings.ts";
import { healthsOf } from "../../ui/playback.ts";
import { resultsOf, streak } from "../../ui/progress/results.ts";
import { judgement } from "../../ui/review.ts";
import type { Session } from "../../ui/session.ts";
import { shareText } from "../../ui/share.ts";
import { Lettering } from "../art/lettering.tsx";
import { paint, Sprite } from "../art/sprite.tsx";
import { LevelButtons } from "../packs/result-buttons.tsx";
import type { Page } from "../page.ts";
import { Button } from "../panels/button.tsx";
import { HealthChart } from "../panels/health-chart.tsx";
import { copy, pageAddress } from "../transfer.ts";
import { CalendarButton } from "./calendar.tsx";
import { CallSquares, Stars } from "./stars.tsx";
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
  return view.gold > 0 ? ["gold-under", "gold", "hero-won", "gold", "gold-under"] : ["hero-won", "exit"];
}

export function Result({ page }: { page: Page }): JSX.Element {
  const { lobby } = page;
  const { review, session, host } = lobby;
  const { game, view } = session;
  const healths = useMemo(() => healthsOf(game), [view]);
  const par = review?.solution.par;
  const results = resultsOf(host.progress);
  const { current } = streak(results, host.progress.today);
  const isInStreak = current > 0 && results.some(({ daily, wonOnTime }) => wonOnTime && daily === game.daily);

  return (
    <>
      <div class="tableau" style={paint("bricks")}>
        <div class="ground" style={paint("floor-1")} />
        {castOf(view).map((name) => (
          <Sprite key={name} name={name} />
        ))}
      </div>
      {view.status === "won" && <p class="outro">{levelText(lobby)}</p>}
      <Stars game={game} par={par} />
      <Figures
        figures={{
          Turns: view.turns,
          ...(scoringOf(game).hasPar && { Par: review ? (par ?? "none") : "…" }),
          Health: view.health,
          Hints: game.hints,
          Undos: game.undos,
        }}
      />
      <HealthChart healths={healths} slip={review?.slip?.index} />
      <CallSquares calls={callsOf(game)} />
      <p class="verdict" role="status">
        {isInStreak && <b>Daily streak: {counted(current, "day")}. </b>}
        {session.isReplay ? `They ${view.status}.` : review && judgement(game, review).join(" ")}
      </p>
      {session.isReplay ? (
        <ReplayButtons lobby={lobby} />
      ) : lobby.place ? (
        <LevelButtons page={page} />
      ) : (
        <Buttons page={page} />
      )}
    </>
  );
}

function ReplayButtons({ lobby }: Pick<Page, "lobby">): JSX.Element {
  return (
    <div class="buttons">
      <Button onPress={() => lobby.run(() => lobby.watch("player"))}>Watch it</Button>
      <Button class="primary" onPress={() => lobby.run(() => playBoard(lobby))}>
        Play this board
      </Button>
    </div>
  );
}

/** Today's daily while it waits, and after that the others. */
function DailyButton({ page }: { page: Page }): JSX.Element {
  const { session, host } = page.lobby;
  const { today } = host.progress;
  const { wonToday } = streak(resultsOf(host.progress), today);
  if (wonToday || session.game.daily === today) return <CalendarButton page={page} />;
  return <Button onPress={() => page.openDaily()}>Today's daily</Button>;
}

function Buttons({ page }: { page: Page }): JSX.Element {
  const { lobby } = page;
  const { review, session } = lobby;
  const { game } = session;
  const share = (): unknown =>
    copy(
      page,
      shareText(game, review?.solution.par, (fragment) => pageAddress() + fragment),
      "Result",
    );
  return (
    <div class="buttons">
      <Button onPress={() => lobby.run(() => lobby.watch("player"))}>Review</Button>
      <Button onPress={share}>Share result</Button>
      {review?.slip ? (
        <Button class="primary" onPress={() => lobby.run(() => lobby.retry())}>
          Retry from here
        </Button>
      ) : session.allowsHelp ? (
        <DailyButton page={page} />
      ) : (
        <Button onPress={() => lobby.run(() => playBoard(lobby))}>Play again</Button>
      )}
      <Button class={review?.slip ? "" : "primary"} onPress={() => lobby.run(() => lobby.dealAgain())}>
        New game
      </Button>
    </div>
  );
}
