// The dialogs that end a floor of an expedition: the choice of stairs, and the reckoning.

import type { JSX } from "preact";
import type { App } from "../../app/app.ts";
import { takeStair, watchLine } from "../../app/commands.ts";
import { isFirstTry, shareRun } from "../../app/expedition-doors.ts";
import { openExpedition } from "../../app/expeditions.ts";
import { paintIn, Sprite } from "../../board/art/sprite.tsx";
import { stoneOf } from "../../board/art/stone.ts";
import { titleOf } from "../../play/level-texts.ts";
import type { Run } from "../../play/run.ts";
import { againstPar, fateOf, habitWords, legsOf, mostWords, PAR_MEANS, prospectNow } from "../../play/run-words.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Figures } from "../parts/stars.tsx";
import { Outcome, Tableau } from "../parts/tableau.tsx";
import { copy, pageLink } from "../transfer.ts";
import { StairFacts } from "./stair.tsx";

interface LandingProps {
  readonly app: App;
  readonly run: Run;
}

export function Stairs({ app, run }: LandingProps): JSX.Element {
  const { haul, health } = run.game.view;
  const below = run.stairs?.[0]?.level;
  return (
    <Dialog app={app} title={`Floor ${run.floor} is done`}>
      <Figures
        figures={{
          "This floor": haul ?? 0,
          Total: run.haul,
          "Health, after a rest": `${health} → ${run.restedHealth}`,
        }}
      />
      <h3 class="way-down" style={paintIn(stoneOf({ floor: run.floor + 1 }), "bricks")}>
        <span>{below ? `Down to ${titleOf(below)}` : "Dealing the next floor…"}</span>
      </h3>
      <p class="aside">Choose a stair. Each shows its best haul, by your health on arrival.</p>
      <div class="stairs">
        {run.stairs?.map((stair, nth) => (
          <Button key={stair.level} onPress={() => takeStair(app, nth)}>
            <StairFacts stair={stair} run={run} />
            {stair.level.mode.display.habits?.(stair.level.settings).map(({ name, says }) => (
              <span key={name} class="habit">
                <Sprite name={name} />
                <span>{says}.</span>
              </span>
            ))}
            <small>
              With your {run.restedHealth} health, its best haul is {prospectNow(stair, run)?.haul ?? "unknown"}.
            </small>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Reckoning({ app, run }: LandingProps): JSX.Element {
  const { ending } = run.copy;
  const isWon = run.game.state.status === "won";
  const share = (): unknown => ending && copy(app, shareRun(app, run, ending, pageLink), "Result");
  return (
    <Dialog app={app} title={<Outcome status={run.game.state.status} />}>
      <Tableau cast={isWon ? ["gem", "gold", "hero-won", "gold", "gem"] : ["bad", "hero-lost", "imp"]} />
      <Figures figures={{ Haul: run.haul, Par: ending?.par ?? "…", "The most": ending?.most ?? "…" }} />
      <table class="legs">
        <thead>
          <tr>
            {["Floor", "Came with", "Haul", "Best"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {legsOf(run).map(({ level, health, haul, best }, nth) => (
            <tr key={level}>
              <td>
                {nth + 1}. {habitWords(level)}
              </td>
              <td>{health}</td>
              <td>{haul ?? "lost"}</td>
              <td>{best ?? "…"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">
        Best is the most that a floor could give, with the health that you came with. Par is {PAR_MEANS}.
      </p>
      <p class="verdict" role="status">
        {ending ? (
          <>
            <b>{againstPar(ending)}.</b> {fateOf(ending, run.floor)} {mostWords(ending)}
            {!isFirstTry(app, run) && " This was a later try, so it makes no record."}
          </>
        ) : (
          "Working out par…"
        )}
      </p>
      <div class="buttons submit">
        <Button onPress={() => watchLine(app, "player")}>Review this floor</Button>
        <Button onPress={() => app.play(openExpedition(app.services, run.copy))}>Try it again</Button>
        <Button disabled={!ending} onPress={share}>
          Share result
        </Button>
        <Button class="primary" onPress={() => app.show({ name: "expedition" })}>
          More expeditions
        </Button>
      </div>
    </Dialog>
  );
}
