// This table has every screen of both front ends. A screen is plain data, and a stack of them is all that is showing.

import { luckyCallsOf } from "../play/calls.ts";
import type { Playback } from "../play/playback.ts";
import type { Session } from "../play/session.ts";
import type { SavedDraft } from "../storage/drafts.ts";
import { endsCampaign } from "./lessons.ts";
import type { OPENERS } from "./openers.ts";
import { openSavedGame } from "./openings.ts";
import type { PackInPlay } from "./packs/pack-in-play.ts";
import type { Services } from "./services.ts";

/** Contents are what a screen has open. A dialog or a panel also has all that is open under it. */
export interface Contents {
  readonly session?: Session;
  readonly playback?: Playback;
  readonly pack?: PackInPlay;
  readonly draft?: SavedDraft;
  /** The workshop opens this for itself, so that a player downloads nothing of the course. */
  readonly assignment?: { readonly id: string };
}

export interface ScreenKind {
  /** A page fills the window. A dialog lies over the page, and a panel takes the place of its controls. */
  readonly is: "page" | "dialog" | "panel";
  readonly title: string;
  /** The menu and the home screen each get a button for the screen, if they are named here. */
  readonly door?: { readonly in: readonly ("menu" | "home")[]; readonly icon: string; readonly about?: string };
  /** Says whether the screen makes sense over what is open. It closes as soon as it does not. */
  fits?(under: Contents): boolean;
  /** A screen that has this has an id too, which says what to open. */
  open?(services: Services, id: string, under: Contents): Contents | Promise<Contents>;
}

const overGame = ({ session }: Contents): boolean => session !== undefined;
const overEnding = ({ session }: Contents): boolean => session?.isOver === true;
const overLuck = ({ session }: Contents): boolean => session !== undefined && luckyCallsOf(session.game).length > 0;
const overDepths = ({ session }: Contents): boolean => session?.mode.display.depths !== undefined;
const overPack = ({ pack }: Contents): boolean => pack !== undefined;
const overDraft = ({ draft }: Contents): boolean => draft !== undefined;
const overWorkshop = ({ assignment }: Contents): boolean => assignment !== undefined;

/** An opener is fetched when its screen is first opened. */
function opener(name: keyof typeof OPENERS): NonNullable<ScreenKind["open"]> {
  return async (services, id, under) => {
    const { OPENERS } = await import("./openers.ts").catch(services.explainFailedLoad);
    return OPENERS[name](services, id, under);
  };
}

/** The page draws each with the file of its name in web/screens/, and the terminal with a row of terminal/views.ts. */
export const SCREENS = {
  home: { is: "page", title: "Home" },
  game: { is: "page", title: "Game", open: async (services, id) => ({ session: await openSavedGame(services, id) }) },
  run: { is: "page", title: "Expedition", open: opener("run") },
  result: { is: "dialog", title: "Result", fits: overEnding },
  review: { is: "panel", title: "Review", fits: overEnding, open: opener("review") },
  doubt: { is: "dialog", title: "That was a guess", fits: overLuck },
  rules: { is: "dialog", title: "Rules", fits: overGame },
  depths: { is: "dialog", title: "Choose a depth", fits: overDepths },
  menu: { is: "dialog", title: "Menu" },

  expedition: {
    is: "dialog",
    title: "The Expedition",
    door: { in: ["menu", "home"], icon: "gem", about: "Five floors, one health bar, and a par to beat." },
  },
  packs: {
    is: "dialog",
    title: "Packs of levels",
    door: { in: ["menu", "home"], icon: "map", about: "Courses, and levels that were sent to you." },
  },
  map: { is: "dialog", title: "Map", open: async ({ shelf }, id) => ({ pack: await shelf.open(id) }) },
  ending: {
    is: "dialog",
    title: "The end of The Descent",
    fits: ({ session }) => session !== undefined && endsCampaign(session),
  },
  "hand-in": { is: "dialog", title: "Hand in", fits: overPack },

  drafts: {
    is: "dialog",
    title: "Make a level",
    door: { in: ["menu", "home"], icon: "brush", about: "Draw a board, and know that it is fair." },
  },
  editor: { is: "page", title: "Editor", open: opener("editor") },
  "draft-level": { is: "dialog", title: "This level", fits: overDraft },
  "draft-pack": { is: "dialog", title: "The levels of this pack", fits: overDraft },
  "draft-share": { is: "dialog", title: "Share", fits: overDraft },
  trial: { is: "page", title: "Trying a level", open: opener("trial") },

  classroom: {
    is: "dialog",
    title: "Learn to program",
    door: { in: ["menu", "home"], icon: "quill", about: "Write the games, and bots that play them." },
  },
  workshop: { is: "page", title: "Workshop", open: (_, id) => ({ assignment: { id } }) },
  "workshop-files": { is: "dialog", title: "Your files", fits: overWorkshop },
  "workshop-versions": { is: "dialog", title: "Versions", fits: overWorkshop },
  "workshop-code": { is: "dialog", title: "Code from a link", fits: overWorkshop, open: () => ({}) },
  watch: { is: "page", title: "Watching a bot" },

  desk: { is: "page", title: "Marking desk" },

  calendar: { is: "dialog", title: "Past dailies", door: { in: ["menu", "home"], icon: "calendar" } },
  statistics: { is: "dialog", title: "Statistics", door: { in: ["menu", "home"], icon: "star" } },
  games: { is: "dialog", title: "Saved games", door: { in: ["home"], icon: "collect" } },
  settings: { is: "dialog", title: "Settings", fits: overGame, door: { in: ["menu"], icon: "sliders" } },
  keys: { is: "dialog", title: "Keys", door: { in: ["menu"], icon: "pencil" } },
} as const satisfies Record<string, ScreenKind>;

export type ScreenName = keyof typeof SCREENS;
type NameWithId = { [Name in ScreenName]: (typeof SCREENS)[Name] extends { open: unknown } ? Name : never }[ScreenName];
type NameWithNoId = Exclude<ScreenName, NameWithId>;

export type Screen =
  | { readonly name: NameWithNoId }
  | { readonly name: NameWithId; readonly id: string }
  // A message has no address, so that no link can put words in the game's mouth.
  | { readonly name: "problem" | "copy"; readonly text: string };

export const HOME: Screen = { name: "home" };

const KINDS = {
  ...SCREENS,
  problem: { is: "dialog", title: "That did not work" },
  copy: { is: "dialog", title: "Copy this" },
} as const;

export function kindOf({ name }: Screen): ScreenKind {
  return KINDS[name];
}

/** A game that is saved is played on one of two pages: its own, or its run's. */
export function holdsGame({ name }: Screen): boolean {
  return name === "game" || name === "run";
}

export function takesId(name: ScreenName): name is NameWithId {
  return "open" in SCREENS[name];
}
