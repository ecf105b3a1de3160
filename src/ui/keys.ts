import { COMPASS, type Direction } from "../core/grid.ts";
import { CALLABLE, hasCalls } from "../modes/delve/calls.ts";
import { atCursor, call, dropCursor, raiseCursor } from "./cursor.ts";
import type { Lobby } from "./lobby.ts";
import type { Session } from "./session.ts";

/** Keys are named as a browser names them, in lower case. */
interface Binding {
  readonly keys: readonly string[];
  /** For the key list: the keys as shown, and what they do. */
  readonly help?: readonly [shown: string, does: string];
  /** Holding the key repeats it. */
  readonly repeats?: boolean;
  when(lobby: Lobby): boolean;
  run(lobby: Lobby, key: string): void | Promise<void>;
}

const WAYS: Readonly<Record<Direction, readonly string[]>> = {
  N: ["arrowup", "i", "w"],
  W: ["arrowleft", "j", "a"],
  S: ["arrowdown", "k", "s"],
  E: ["arrowright", "l", "d"],
  NW: ["q", "home"],
  NE: ["e", "pageup"],
  SW: ["z", "end"],
  SE: ["c", "pagedown"],
};
const WAY_HELP: Partial<Record<Direction, Binding["help"]>> = {
  N: ["arrows wasd ijkl", "move"],
  NW: ["q e z c", "diagonals"],
};

const asking = ({ session }: Lobby): boolean => session.question !== null;
const watching = (lobby: Lobby): boolean => !asking(lobby) && lobby.playback !== null;
const unasked = (lobby: Lobby): boolean => !asking(lobby) && !watching(lobby);
const over = (lobby: Lobby): boolean => unasked(lobby) && lobby.session.isOver;
const playing = (lobby: Lobby): boolean => unasked(lobby) && !lobby.session.isOver;
const guessing = (lobby: Lobby): boolean => playing(lobby) && lobby.session.view.fight !== null;
const walking = (lobby: Lobby): boolean => playing(lobby) && !guessing(lobby);
const inMaze = (lobby: Lobby): boolean => walking(lobby) && lobby.session.mode.name === "maze";
const inDelve = (lobby: Lobby): boolean => walking(lobby) && hasCalls(lobby.session.view);
const pointing = (lobby: Lobby): boolean => walking(lobby) && (lobby.session.cursor ?? lobby.session.chosen) !== null;

function bind(keys: string, does: string, when: Binding["when"], run: Binding["run"], repeats = false): Binding {
  const names = keys.split(" ");
  const shown = names[0]?.replace("escape", "esc") ?? "";
  return { keys: names, when, run, repeats, ...(does && { help: [shown, does] }) };
}

/** Every key of both front ends. The first binding that applies takes the key. */
const BINDINGS: readonly Binding[] = [
  bind("y", "yes", asking, ({ session }) => session.answer(true)),
  bind("n escape", "no", asking, ({ session }) => session.answer(false)),

  ...(Object.keys(WAYS) as Direction[]).map((way) => ({
    keys: WAYS[way],
    ...(WAY_HELP[way] && { help: WAY_HELP[way] }),
    repeats: true,
    when: (lobby: Lobby) => walking(lobby) && lobby.session.mode.directions.includes(way),
    run: ({ session }: Lobby) => session.steer(way),
  })),
  bind("space", "roll", inMaze, ({ session }) => session.play("ROLL"), true),
  bind(".", "stay", inMaze, ({ session }) => session.play("STAY")),
  {
    ...bind("0 1 2 3 4 5 6 7 8 9 enter backspace", "", guessing, ({ session }, key) => type(session, key)),
    help: ["digits", "guess"],
  },

  bind("escape", "hero", pointing, ({ session }) => dropCursor(session)),
  bind("enter", "go there", pointing, ({ session }) => session.pick(session.cursor ?? session.view.hero)),
  bind(
    "c space",
    "",
    (lobby) => pointing(lobby) && inDelve(lobby),
    ({ session }) => dropCursor(session),
  ),
  bind(
    "c space enter",
    "cursor",
    (lobby) => inDelve(lobby) && !pointing(lobby),
    ({ session }) => raiseCursor(session),
  ),
  bind("enter", "", walking, ({ session }) => raiseCursor(session)),
  bind("1", "call little", inDelve, ({ session }) => call(session, CALLABLE[0])),
  bind("2", "call really bad", inDelve, ({ session }) => call(session, CALLABLE[1])),
  bind("0 3", "pencil", inDelve, ({ session }) => atCursor(session, (at) => session.togglePencil(at))),

  {
    ...bind([...WAYS.W, ...WAYS.N].join(" "), "", watching, (lobby) => seek(lobby, -1), true),
    help: ["arrows", "step"],
  },
  bind([...WAYS.E, ...WAYS.S].join(" "), "", watching, (lobby) => seek(lobby, 1), true),
  bind("home", "", watching, (lobby) => seek(lobby, -Infinity)),
  bind("end", "", watching, (lobby) => seek(lobby, Infinity)),
  bind(
    "v",
    "your line",
    (lobby) => over(lobby) || lobby.playback?.whose === "solver",
    (lobby) => lobby.watch("player"),
  ),
  bind(
    "b",
    "solver's line",
    (lobby) => Boolean(lobby.review?.solution.actions) && lobby.playback?.whose !== "solver",
    (lobby) => lobby.watch("solver"),
  ),
  bind(
    "t",
    "retry from here",
    (lobby) => lobby.playback?.whose === "player",
    (lobby) => lobby.retry(),
  ),
  bind(
    "t",
    "retry before the slip",
    (lobby) => over(lobby) && Boolean(lobby.review?.slip),
    (lobby) => lobby.retry(),
  ),
  bind("escape", "back", watching, (lobby) => lobby.stopWatching()),

  bind("h", "hint", playing, (lobby) => lobby.hint()),
  bind("u backspace", "undo", unasked, ({ session }) => session.undo(), true),
  bind("y", "redo", unasked, ({ session }) => session.redo(), true),
  bind("r", "restart", unasked, ({ session }) => session.restart()),
  bind("n", "new", unasked, (lobby) => lobby.dealAgain()),
  bind("?", "rules", unasked, (lobby) => lobby.showRules(true)),
];

/**
 * Handles a key, or gives undefined if it is not ours. `names` are its character and then the character that its
 * position has on a US keyboard, so that any layout can play. A `held` key is one that the keyboard is repeating.
 */
export function press(
  lobby: Lobby,
  [character = "", position = ""]: readonly string[],
  held = false,
): Promise<void> | undefined {
  const key = isBound(lobby, character) ? character : position;
  const binding = BINDINGS.find(({ keys, when }) => keys.includes(key) && when(lobby));
  if (!binding) return undefined;
  if (!held) lastPressed.set(lobby, binding);
  return held && !mayRepeat(lobby, binding) ? Promise.resolve() : lobby.run(() => binding.run(lobby, key));
}

/** A diagonal's key is free in a game that has none: on a French keyboard, z and q stand where w and a do. */
function isBound(lobby: Lobby, key: string): boolean {
  const isSpare = COMPASS.some((way) => WAYS[way].includes(key) && !lobby.session.mode.directions.includes(way));
  return BINDINGS.some(({ keys, when }) => keys.includes(key) && (!isSpare || when(lobby)));
}

const lastPressed = new WeakMap<Lobby, Binding>();

/** A held key goes on doing only what it first did: a y that said yes must not turn into redo. */
function mayRepeat(lobby: Lobby, binding: Binding): boolean {
  const { isAlarmed, cursor } = lobby.session;
  const isCalm = !isAlarmed || cursor !== null || lobby.playback !== null;
  return binding.repeats === true && lastPressed.get(lobby) === binding && isCalm;
}

/** The keys that do something now. */
export function keyHelp(lobby: Lobby): (readonly [shown: string, does: string])[] {
  return BINDINGS.flatMap(({ help, when }) => (help && when(lobby) ? [help] : []));
}

function seek({ playback }: Lobby, by: number): void {
  playback?.seek(playback.index + by);
}

/** A guess is made as soon as no further digit could fit. */
function type(session: Session, key: string): void {
  const most = Number(session.view.settings["guess-range"]);
  const typed =
    key === "backspace" ? session.typed.slice(0, -1) : key === "enter" ? session.typed : session.typed + key;
  const guess = Number(typed);
  const waits = guess >= 1 && guess * 10 <= most && key !== "enter";
  session.typed = waits ? typed : "";
  if (waits || typed === "") return;
  if (guess >= 1 && guess <= most) session.play(typed);
  else session.say(`${typed} is not from 1 to ${most}. Guess again.`);
}
