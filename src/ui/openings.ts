// The ways in which a game comes to be the one in play.

import { freshSeed } from "../chance.ts";
import type { Game } from "../core/game.ts";
import type { Mode } from "../core/mode.ts";
import type { Settings } from "../core/settings.ts";
import { MODES } from "../modes/index.ts";
import type { Advisor } from "./advisor.ts";
import { gameOn } from "./plain-level.ts";
import type { Progress } from "./progress/progress.ts";
import type { Save, Saved } from "./progress/saves.ts";

/** A game that is not to be kept, such as a lesson, has no save. */
export type Opening = readonly [game: Game, save?: Save | undefined];

export interface Services {
  readonly advisor: Advisor;
  readonly progress: Progress;
}

/** Each game gets a save of its own, so a link or a file never displaces one in play. */
export function kept({ progress }: Services, game: Game): Opening {
  return [game, progress.saves.add(game)];
}

/** A game from a file or a link. Whatever it says, it is not this player's daily. */
export function received(services: Services, game: Game): Opening {
  game.daily = null;
  return kept(services, game);
}

export async function dealt(
  services: Services,
  mode: Mode,
  changes: Settings = {},
  seed = freshSeed(),
): Promise<Opening> {
  return kept(services, gameOn(await services.advisor.deal(mode.name, seed, changes)));
}

/** The mode's latest game under way, else its untouched one, else a new one. The daily has a way in of its own. */
export async function resumed(services: Services, mode: Mode): Promise<Opening> {
  const latest = (fits: (saved: Saved) => boolean): Opening | undefined =>
    services.progress.saves.open((saved) => saved.mode === mode.name && !saved.daily && fits(saved));
  return latest(({ underWay }) => underWay) ?? latest(({ over }) => !over) ?? dealt(services, mode);
}

/** Today's board, as it was left if it has been begun. */
export async function daily(services: Services): Promise<Opening> {
  const { today, saves } = services.progress;
  const saved = saves.open((each) => each.daily === today);
  if (saved) return saved;
  const game = gameOn(await services.advisor.deal(MODES.delve.name, `daily-${today}`, {}));
  game.daily = today;
  return kept(services, game);
}
