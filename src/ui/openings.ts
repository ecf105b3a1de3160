// The ways in which a game comes to be the one in play.

import { freshSeed } from "../chance.ts";
import type { Game } from "../core/game.ts";
import type { Mode } from "../core/mode.ts";
import type { Settings } from "../core/settings.ts";
import { writeLevel } from "../file/write.ts";
import { FEATURED } from "../modes/index.ts";
import type { Advisor, Job } from "./advisor.ts";
import { gameOn, type PlainLevel } from "./plain-level.ts";
import { dailyId, dateOf } from "./progress/daily.ts";
import { levelKey } from "./progress/fingerprint.ts";
import { type Copy, lineOf } from "./progress/game-copy.ts";
import type { Progress } from "./progress/progress.ts";
import type { Save } from "./progress/save.ts";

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

/** A game from a file or a link. The moves in a link, like those of any finished game, are someone's replay. */
export async function received(services: Services, game: Game, isLinked = false): Promise<Opening> {
  const [date, line] = [game.daily, lineOf(game)];
  // Whatever it says, it is a daily only if it is that day's bare board.
  const ofDate = date && !line ? await daily(services, date) : undefined;
  if (ofDate && levelKey(ofDate[0].level) === levelKey(game.level)) return ofDate;
  game.daily = null;
  const isReplay = line !== "" && (isLinked || game.state.status !== "playing");
  return [game, services.progress.saves.add(game, { isReceived: true, replay: isReplay ? line : null })];
}

export function dealt(services: Services, mode: Mode, changes: Settings = {}, seed = freshSeed()): Job<Opening> {
  const job: Job<PlainLevel> = services.advisor.deal(mode.name, seed, changes);
  const opening = job.then((level) => kept(services, gameOn(level)));
  return Object.assign(opening, { cancel: () => job.cancel?.() });
}

function isInPlay({ standing }: Copy): boolean {
  return standing === "unfinished" || standing === "untouched";
}

/** The player's own, whether or not it has ended. */
export function isOwn({ standing }: Copy): boolean {
  return standing !== "replay" && standing !== "removed";
}

/** The mode's latest game that fits, or else a new one. The daily has a way in of its own. */
export async function resumed(services: Services, mode: Mode, fits = isInPlay): Promise<Opening> {
  const saved = services.progress.saves.open((copy) => copy.mode === mode.name && !copy.daily && fits(copy));
  return saved ?? dealt(services, mode);
}

/** The game that was on screen last. A daily that was won gives way, on a later day, to today's. */
export async function lastShown(services: Services): Promise<Opening> {
  const { saves, today } = services.progress;
  const last = saves.open(({ standing }) => standing !== "removed");
  const copy = last?.[1].copy;
  if (copy?.daily && copy.standing === "won" && dateOf(new Date(copy.shown)) < today) return daily(services);
  return last ?? dealt(services, FEATURED);
}

/** The board alone, for a link. That of a daily opens as that day's daily. */
export function boardFile({ level, daily }: Game): string {
  return writeLevel(level, { daily: daily ?? "" });
}

/** A day's board, as it was left if it has been begun. */
export async function daily(services: Services, date = services.progress.today): Promise<Opening> {
  const { saves } = services.progress;
  const isOfDate = (copy: Copy): boolean => copy.daily === date;
  const saved = saves.open((copy) => isOfDate(copy) && copy.standing !== "untouched") ?? saves.open(isOfDate);
  if (saved) return saved;
  const game = gameOn(await services.advisor.deal(FEATURED.name, dailyId(date), {}));
  game.daily = date;
  return kept(services, game);
}
