// These functions open a run: of the week's expedition, of a seed's, or of a pack's.

import { InputError } from "../core/errors.ts";
import { fingerprint, levelKey } from "../core/fingerprint.ts";
import type { Level } from "../core/mode.ts";
import { counted } from "../core/text.ts";
import { gamesOf, levelName, type Pack } from "../format/pack.ts";
import { writeLevel } from "../format/write.ts";
import { REST, STAIRS } from "../modes/index.ts";
import { Run } from "../play/run.ts";
import { Session } from "../play/session.ts";
import { daysAfter, weekOf } from "../storage/dates.ts";
import {
  canBeOpened,
  discardOldBoards,
  type Expedition,
  firstTryAt,
  RUNS,
  type RunCopy,
  savedRuns,
} from "../storage/runs.ts";
import { DAYS_AHEAD_BY_LINK } from "./daily.ts";
import type { Services } from "./services.ts";

export function weeklySeed(date: string): string {
  return `expedition-${weekOf(date)}`;
}

function weekIn(seed: string): string | undefined {
  return /^expedition-(\d{4}-W\d\d)$/.exec(seed)?.[1];
}

export function nameOfSeed(seed: string): string {
  return `Expedition ${weekIn(seed) ?? seed}`;
}

function expeditionOfSeed({ progress }: Services, seed: string): Expedition {
  const week = weekIn(seed);
  if (week && week > weekOf(daysAfter(progress.today, DAYS_AHEAD_BY_LINK))) {
    throw new InputError(`The expedition of ${week} is not out yet. This is ${weekOf(progress.today)}.`);
  }
  const floors = STAIRS.map((count) => Array<null>(count).fill(null));
  return { key: seed, name: nameOfSeed(seed), isDealt: true, rest: REST.initial, floors };
}

/** Sorts a pack's levels into floors, or says why they make no expedition. */
export function sortIntoFloors(levels: readonly Level[]): Level[][] {
  const floorOf = ({ settings }: Level): number => Number(settings.floor ?? 0);
  const stray = levels.findIndex((level) => floorOf(level) === 0);
  if (stray >= 0) {
    throw new InputError(
      `${levelName(stray, levels[stray]?.texts?.title)} has no floor line. In an expedition, each needs one.`,
    );
  }
  const length = Math.max(...levels.map(floorOf));
  const floors = Array.from({ length }, (_, index) => levels.filter((level) => floorOf(level) === index + 1));
  for (const [index, { length: count }] of floors.entries()) {
    if (count === 0 || count > (index === 0 ? 1 : 2)) {
      throw new InputError(
        `Floor ${index + 1} has ${counted(count, "level")}. Give floor 1 one, and each other floor one or two.`,
      );
    }
  }
  return floors;
}

export function expeditionOfPack(pack: Pack): Expedition {
  const levels = gamesOf(pack).map(({ level }) => level);
  const floors = sortIntoFloors(levels);
  const { name, rest = REST.initial } = pack;
  const key = fingerprint(JSON.stringify([rest, levels.map(levelKey).sort()]));
  return {
    key,
    name: name || "An expedition",
    isDealt: false,
    rest,
    floors: floors.map((stairs) => stairs.map((level) => writeLevel(level))),
  };
}

/** A run that this version cannot read is set aside. */
export function resumeRun({ progress, advisor }: Services, copy: RunCopy | undefined): Session {
  const run = copy && progress.vault.inspect(RUNS, copy.id, () => new Run(progress, advisor, copy));
  if (!run) throw new InputError("That expedition is not saved on this device. To send one, share its result.");
  return Session.ofRun(run);
}

export function openSavedRun(services: Services, id: string): Session {
  return resumeRun(
    services,
    savedRuns(services.progress.vault).find((copy) => copy.id === id && canBeOpened(copy)),
  );
}

/** Goes on with a try at this expedition that is not over, or else begins one. */
export async function openExpedition(services: Services, expedition: Expedition): Promise<Session> {
  const { progress, advisor } = services;
  const tries = savedRuns(progress.vault).filter((run) => run.key === expedition.key && canBeOpened(run));
  // A try has no ending until par is reckoned, so only its games can say whether it is over.
  const unreckoned = tries.filter(({ ending }) => !ending).map((copy) => resumeRun(services, copy));
  const unfinished = unreckoned.find(({ run }) => !run?.isOver);
  if (unfinished) return unfinished;
  discardOldBoards(progress.vault);
  // Another try at a seed is on the same floors as the last, whatever the dealer would make of it today.
  return Session.ofRun(await Run.begin(progress, advisor, tries.find(({ isDealt }) => isDealt) ?? expedition));
}

export function openSeed(services: Services, seed: string): Promise<Session> {
  return openExpedition(services, expeditionOfSeed(services, seed));
}

/** The first try is the one that counts, so the week's expedition opens on it even when it is over. */
export async function openWeekly(services: Services): Promise<Session> {
  const seed = weeklySeed(services.progress.today);
  const first = firstTryAt(seed, savedRuns(services.progress.vault));
  return first && canBeOpened(first) ? resumeRun(services, first) : openSeed(services, seed);
}
