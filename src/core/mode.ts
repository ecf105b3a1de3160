import type { Direction, Place } from "./grid.ts";
import type { Settings, Table } from "./settings.ts";
import type { Level, State } from "./state.ts";
import type { Turn } from "./turn.ts";
import type { View } from "./view.ts";

/** As a game file spells it: "N", "ROLL", "2", "L:c3". */
export type Action = string;

/** The rules of one game. History, saves, bots and both front ends are written once, against this. */
export interface Mode<S extends Settings = Settings> {
  readonly name: string;
  readonly title: string;
  /** One line to choose the game by. */
  readonly pitch: string;
  /** The rules for a player, a sentence or two each. */
  readonly rules: readonly string[];
  readonly settings: Table<S>;
  readonly presets: Readonly<Record<string, Settings>>;
  /** The symbols that its boards may hold. Floor comes first. */
  readonly symbols: string;
  readonly directions: readonly Direction[];
  /** Its actions other than directions: examples, and a reader of upper-case words. */
  readonly otherActions?: { readonly examples: readonly string[]; read(word: string): Action | undefined };

  /** Throws a BoardError if the board breaks the rules. */
  start(level: Level<S>): State<S>;
  /** Plays one action of a game that is not over. An action that tells no event must change nothing. */
  play(turn: Turn<S>, action: Action): void;

  /** The actions that would do something. */
  choices(view: View<S>): Action[];
  /** May the hero be walked across this place without asking? */
  isFree(view: View<S>, at: Place): boolean;
  /** A question to ask before the hero steps there. */
  warning?(view: View<S>, at: Place): string | undefined;
  /** Something that the player should know before the next action. */
  notice?(view: View<S>): string | undefined;
}
