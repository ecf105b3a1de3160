import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { App } from "../../app/app.ts";
import { dealAgain, nextLevel, playAgain, retry, showMap, watchLine } from "../../app/commands.ts";
import { openDaily } from "../../app/daily.ts";
import { endsCampaign } from "../../app/lessons.ts";
import { holdsGame } from "../../app/screens.ts";
import { shareText } from "../../app/share.ts";
import { kindsOf } from "../../core/pieces.ts";
import { counted } from "../../core/text.ts";
import type { View } from "../../core/view.ts";
import { piecesOf } from "../../modes/index.ts";
import { guessesOf } from "../../modes/referees.ts";
import { countsTurns, parOf, scoringOf } from "../../modes/stars.ts";
import { callsOf, luckyCallsOf } from "../../play/calls.ts";
import { levelText } from "../../play/level-texts.ts";
import { healthsOf } from "../../play/playback.ts";
import { judgement } from "../../play/review.ts";
import { streak } from "../../storage/results.ts";
import { BackupOffer } from "../parts/backup.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { HealthChart } from "../parts/health-chart.tsx";
import { CalendarButton, CallSquares, Figures, Stars } from "../parts/stars.tsx";
import { Outcome, Tableau } from "../parts/tableau.tsx";
import { Reckoning, Stairs } from "../run/landing.tsx";
import { copy, pageLink } from "../transfer.ts";
import "../styles/review.css";
import "./result.css";

/** The hero stands among what was won, or between the monsters that were not beaten. */
function castOf(view: View): string[] {
  const pieces = piecesOf(view);
  const [first = "", second = first] = kindsOf(pieces);
  if (view.status === "lost") return [first, "hero-lost", second];
  if (view.gold > 0) return ["gold-under", "gold", "hero-won", "gold", "gold-under"];
  const goals = Object.entries(pieces).filter(([, { is, single }]) => is === "ground" && single);
  return ["hero-won", ...goals.map(([id]) => id)];
}

export default function Result({ app }: { app: App }): JSX.Element {
  const { run } = app.session;
  if (!run) return <GameResult app={app} />;
  return run.isAtStairs ? <Stairs app={app} run={run} /> : <Reckoning app={app} run={run} />;
}

function GameResult({ app }: { app: App }): JSX.Element {
  const { session, progress } = app;
  const { game, view, review } = session;
  const healths = useMemo(() => healthsOf(game), [view]);
  const par = parOf(game, review?.solution);
  const parWords = review ? (par ?? "none") : "…";
  const { today } = progress;
  const results = useMemo(() => progress.results, [view, review]);
  const { current, wonToday } = streak(results, today);
  const isInStreak = current > 0 && results.some(({ daily, wonOnTime }) => wonOnTime && daily === game.daily);

  return (
    <Dialog app={app} title={session.isReplay ? "Someone's replay" : <Outcome status={view.status} />}>
      {view.status === "won" && <BackupOffer progress={progress} />}
      <Tableau cast={castOf(view)} />
      {view.status === "won" && !endsCampaign(session) && <p class="outro">{levelText(session)}</p>}
      <Stars game={game} par={par} />
      <Figures
        figures={{
          ...(countsTurns(session.mode, view.settings) && { Turns: view.turns }),
          ...(scoringOf(game).hasPar && { Par: parWords }),
          ...(view.haul !== null && { Haul: view.haul, Best: parWords }),
          Health: view.health,
          ...(session.referee && { Guesses: guessesOf(game).length }),
          Hints: game.hints,
          Undos: game.undos,
        }}
      />
      {healths.some((health) => health !== view.health) && (
        <figure class="healths">
          <HealthChart healths={healths} slip={review?.slip?.index} />
          <figcaption>Health, from start to end</figcaption>
        </figure>
      )}
      <CallSquares calls={callsOf(game)} />
      {luckyCallsOf(game).length > 0 && (
        <div class="buttons">
          <Button icon="guess" class="doubt" onPress={() => app.push({ name: "doubt" })}>
            See another board that fitted
          </Button>
        </div>
      )}
      <p class="verdict" role="status">
        {isInStreak && <b>Daily streak: {counted(current, "day")}. </b>}
        {session.isReplay ? `They ${view.status}.` : review && judgement(game, review).join(" ")}
      </p>
      <div class="buttons submit">
        <Button onPress={() => watchLine(app, "player")}>{session.isReplay ? "Watch it" : "Review"}</Button>
        <WaysOn app={app} isDailyDue={!wonToday && game.daily !== today} />
      </div>
    </Dialog>
  );
}

interface WaysOnProps {
  readonly app: App;
  readonly isDailyDue: boolean;
}

function WaysOn({ app, isDailyDue }: WaysOnProps): JSX.Element {
  if (app.session.isReplay) {
    return (
      <Button class="primary" onPress={() => playAgain(app)}>
        Play this board
      </Button>
    );
  }
  if (app.page.name === "trial") {
    return (
      <Button class="primary" onPress={() => app.go(app.underPage)}>
        Back to the editor
      </Button>
    );
  }
  return app.session.place ? <LevelButtons app={app} /> : <GameButtons app={app} isDailyDue={isDailyDue} />;
}

/** The middle button offers today's daily while that is due, and after that the past ones. */
function GameButtons({ app, isDailyDue }: WaysOnProps): JSX.Element {
  const { session } = app;
  const { game, review } = session;
  const share = (): unknown => copy(app, shareText(game, parOf(game, review?.solution), pageLink), "Result");
  return (
    <>
      <Button onPress={share}>Share result</Button>
      {review?.slip ? (
        <Button class="primary" onPress={() => retry(app)}>
          Retry from here
        </Button>
      ) : !session.allowsHelp ? (
        <Button onPress={() => playAgain(app)}>Play again</Button>
      ) : isDailyDue ? (
        <Button onPress={() => app.play(openDaily(app.services))}>Today's daily</Button>
      ) : (
        <CalendarButton app={app} />
      )}
      <Button class={review?.slip ? "" : "primary"} onPress={() => dealAgain(app)}>
        New game
      </Button>
    </>
  );
}

function LevelButtons({ app }: { app: App }): JSX.Element {
  const { view, review, leadsOn } = app.session;
  const isWon = view.status === "won";
  const canRetry = Boolean(review?.slip);
  // A lesson lies on top of the game that it was asked from.
  const isLesson = app.underPage.slice(-1).some(holdsGame);
  return (
    <>
      <Button class={isWon && !leadsOn && !endsCampaign(app.session) ? "primary" : ""} onPress={() => showMap(app)}>
        Map
      </Button>
      <Button class={isWon || canRetry ? "" : "primary"} onPress={() => playAgain(app)}>
        Play again
      </Button>
      {isLesson && <Button onPress={() => app.go(app.underPage)}>Back to your game</Button>}
      {canRetry && (
        <Button class="primary" onPress={() => retry(app)}>
          Retry from here
        </Button>
      )}
      {leadsOn && (
        <Button class="primary" onPress={() => nextLevel(app)}>
          Next level
        </Button>
      )}
      {endsCampaign(app.session) && (
        <Button class="primary" onPress={() => app.push({ name: "ending" })}>
          The end
        </Button>
      )}
    </>
  );
}
