import { defined } from "../core/errors.ts";
import { COMPASS, type Direction } from "../core/grid.ts";
import { atCursor, dropCursor, raiseCursor, useTool } from "./cursor.ts";
import { typeGuess } from "./guess.ts";
import type { Lobby } from "./lobby.ts";
import type { Session } from "./session.ts";

export interface Binding {
  /** As a browser names them, in lower case. */
  readonly keys: readonly string[];
  /** For the list of keys: "u: undo". Empty, it is left out. */
  readonly help: string;
  when(lobby: Lobby): boolean;
  run(lobby: Lobby, key: string): void | Promise<void>;
  /** Holding the key repeats it. */
  readonly repeats: boolean;
}

export const WAYS: Readonly<Record<Direction, string>> = {
  N: "arrowup i w",
  W: "arrowleft j a",
  S: "arrowdown k s",
  E: "arrowright l d",
  NW: "q home",
  NE: "e pageup",
  SW: "z end",
  SE: "c pagedown",
};
const WAY_HELP: Partial<Record<Direction, string>> = { N: "arrows wasd ijkl: move", NW: "q e z c: diagonals" };

const asking = ({ session }: Lobby): boolean => session.question !== null;
const watching = (lobby: Lobby): boolean => !asking(lobby) && lobby.playback !== null;
const unasked = (lobby: Lobby): boolean => !asking(lobby) && !watching(lobby);
const over = (lobby: Lobby): boolean => unasked(lobby) && lobby.session.isOver;
const playing = (lobby: Lobby): boolean => unasked(lobby) && !lobby.session.isOver;
const answering = (lobby: Lobby): boolean => playing(lobby) && lobby.session.asksUpTo !== undefined;
const walking = (lobby: Lobby): boolean => playing(lobby) && !answering(lobby);
const pointing = (lobby: Lobby): boolean => walking(lobby) && (lobby.session.cursor ?? lobby.session.chosen) !== null;
const notPointing = (lobby: Lobby): boolean => walking(lobby) && !pointing(lobby);
const slipped = (lobby: Lobby): boolean => over(lobby) && Boolean(lobby.review?.slip);
const onOwnLine = ({ playback }: Lobby): boolean => playback?.whose === "player";
const offOwnLine = (lobby: Lobby): boolean => lobby.session.isOver && !onOwnLine(lobby);
const offSolverLine = ({ review, playback }: Lobby): boolean =>
  Boolean(review?.solution.actions) && playback?.whose !== "solver";

const REPEATS = true;

function bind(keys: string, help: string, when: Binding["when"], run: Binding["run"], repeats = false): Binding {
  return { keys: keys.split(" "), help, when, run, repeats };
}

function steering(way: Direction): Binding {
  const canGo = (lobby: Lobby): boolean => walking(lobby) && lobby.session.mode.directions.includes(way);
  return bind(WAYS[way], WAY_HELP[way] ?? "", canGo, ({ session }) => session.steer(way), REPEATS);
}

function seeking(by: number): Binding["run"] {
  return ({ playback }) => playback?.seek(playback.index + by);
}

/** The keys of the commands and tools that the mode offers. */
function modeBindings({ mode, view, tools }: Session): Binding[] {
  const keyed = (key: string, label: string, run: Binding["run"], repeats = false): Binding =>
    bind(key, `${key}: ${label.toLowerCase()}`, walking, run, repeats);
  const commands = (mode.controls.commands?.(view.settings) ?? []).map(({ key, label, icon, plan }) =>
    keyed(key, label, ({ session }) => session.follow(plan(session.view)), icon !== undefined),
  );
  if (tools.length === 0) return commands;
  return [
    ...commands,
    bind("c space", "c: cursor", notPointing, ({ session }) => raiseCursor(session)),
    bind("c space", "", pointing, ({ session }) => dropCursor(session)),
    ...tools.map((tool) => keyed(tool.key, tool.label, ({ session }) => useTool(session, tool))),
    keyed("0", "pencil", ({ session }) => atCursor(session, (at) => session.togglePencil(at))),
  ];
}

const tables = new WeakMap<Session, readonly Binding[]>();

/** Every key of both front ends. The first binding that applies takes the key. */
export function bindingsOf({ session }: Lobby): readonly Binding[] {
  if (!tables.has(session)) tables.set(session, [...MOVES, ...modeBindings(session), ...GENERAL]);
  return defined(tables.get(session));
}

const MOVES = COMPASS.map(steering);

const GENERAL: readonly Binding[] = [
  bind("y", "y: yes", asking, ({ session }) => session.answer(true)),
  bind("n escape", "n: no", asking, ({ session }) => session.answer(false)),

  bind("0 1 2 3 4 5 6 7 8 9 enter backspace", "digits: guess", answering, ({ session }, key) =>
    typeGuess(session, key),
  ),

  bind("escape", "esc: hero", pointing, ({ session }) => dropCursor(session)),
  bind("enter", "enter: go there", pointing, ({ session }) => session.pick(session.cursor ?? session.view.hero)),
  bind("enter", "", walking, ({ session }) => raiseCursor(session)),

  bind(`${WAYS.W} ${WAYS.N}`, "arrows: step", watching, seeking(-1), REPEATS),
  bind(`${WAYS.E} ${WAYS.S}`, "", watching, seeking(1), REPEATS),
  bind("home", "", watching, seeking(-Infinity)),
  bind("end", "", watching, seeking(Infinity)),
  bind("v", "v: your line", offOwnLine, (lobby) => lobby.watch("player")),
  bind("b", "b: solver's line", offSolverLine, (lobby) => lobby.watch("solver")),
  bind("t", "t: retry from here", onOwnLine, (lobby) => lobby.retry()),
  bind("t", "t: retry before the slip", slipped, (lobby) => lobby.retry()),
  bind("escape", "esc: back", watching, (lobby) => lobby.stopWatching()),

  bind("h", "h: hint", playing, (lobby) => lobby.hint()),
  bind("u backspace", "u: undo", unasked, ({ session }) => session.undo(), REPEATS),
  bind("y", "y: redo", unasked, ({ session }) => session.redo(), REPEATS),
  bind("r", "r: restart", unasked, ({ session }) => session.restart()),
  bind("n", "n: new", unasked, (lobby) => lobby.dealAgain()),
  bind("?", "?: rules", unasked, (lobby) => lobby.showRules(true)),
];
