import { directionWord } from "../../core/actions.ts";
import { defined } from "../../core/errors.ts";
import type { Direction } from "../../core/grid.ts";
import type { Mode } from "../../core/mode.ts";
import type { Settings } from "../../core/settings.ts";
import { luckyCallsOf } from "../../play/calls.ts";
import { hold } from "../../play/picking.ts";
import * as typing from "../../play/typing.ts";
import type { App } from "../app.ts";
import { type Card, cardOf, meet } from "../cards.ts";
import {
  dealAgain,
  dealAtDepth,
  depthOf,
  openLesson,
  retry,
  showMap,
  skipLevel,
  takeStair,
  watchLine,
} from "../commands.ts";
import { HOME } from "../screens.ts";

/** The moment says what the next key is: an answer, a digit of a guess, or a move of the cursor or the hero. */
type Moment = "reviewing" | "asked" | "over" | "guessing" | "pointing" | "walking";

export interface Binding {
  /** A player's choice of keys is saved under the id, so it never changes. Rows of one id have the same keys. */
  readonly id: string;
  /** The Keys dialog calls the row this. A row that gives no name goes by its id. */
  readonly name: string;
  /** Keys are named as a browser names them, in lower case. */
  readonly keys: readonly string[];
  /** A gamepad's buttons are in capitals. */
  readonly buttons: readonly string[];
  readonly during: readonly Moment[];
  /** The row applies only if this holds too. */
  only?(app: App): boolean;
  run(app: App, key: string): unknown;
  /** In the list of keys, rows with the same help share an entry, and a row with none is left out. */
  readonly help: string;
  /** Holding the key repeats it. */
  readonly repeats?: boolean;
  /** Keys that a player cannot change are called this. */
  readonly fixed?: string;
}

type Options = Partial<Pick<Binding, "name" | "only" | "help" | "repeats" | "fixed">>;

function bind(id: string, inputs: string, during: readonly Moment[], run: Binding["run"], options?: Options): Binding {
  const keys = inputs.split(" ").filter((input) => input === input.toLowerCase());
  const buttons = inputs.split(" ").filter((input) => !keys.includes(input));
  const name = options?.name ?? id;
  return { id, name, keys, buttons, during, run, help: name, ...options };
}

function momentOf({ playback, session }: App): Moment {
  if (playback) return "reviewing";
  if (session.question) return "asked";
  if (session.isOver) return "over";
  if (session.asksUpTo) return "guessing";
  return (session.cursor ?? session.chosen) === null ? "walking" : "pointing";
}

export function applies({ during, only }: Binding, app: App): boolean {
  return during.includes(momentOf(app)) && (only?.(app) ?? true);
}

const MOVING: readonly Moment[] = ["walking", "pointing"];
const PLAYING: readonly Moment[] = [...MOVING, "guessing"];
const UNASKED: readonly Moment[] = [...PLAYING, "over"];
const ENDED: readonly Moment[] = ["over", "reviewing"];

const isInPack = ({ session }: App): boolean => session.place !== undefined;
/** A level that is being tried out for the editor is neither in a pack nor on its own. */
const isOnItsOwn = (app: App): boolean => !isInPack(app) && app.page.name === "game";
const isInRun = ({ session }: App): boolean => session.run !== undefined;
const isAtStairs = ({ session }: App): boolean => session.run?.isAtStairs === true;
const hasBeenLucky = ({ session }: App): boolean => luckyCallsOf(session.game).length > 0;
const isHolding = ({ session }: App): boolean => !session.hand.isEmpty;
const hasTyped = ({ session }: App): boolean => session.typed !== "";
const hasSlipped = ({ session }: App): boolean => Boolean(session.review?.slip);
const isOnOwnLine = ({ playback }: App): boolean => playback?.whose === "player";
const hasOtherLine = ({ session, playback }: App): boolean =>
  Boolean(session.review?.solution.actions) && playback?.whose !== "solver";

const repeats = true;

function bindMove(way: Direction, inputs: string, help: string): Binding {
  const name = directionWord(way);
  return bind(way, inputs, MOVING, ({ session }) => typing.steer(session, way), { name, help, repeats });
}

function bindCard(id: string, key: string, name: string, run: (app: App, card: Card) => unknown): Binding {
  const cardIn = (app: App): Card | undefined => cardOf(app.progress, app.session);
  const only = (app: App): boolean => cardIn(app) !== undefined;
  return bind(id, key, PLAYING, (app) => run(app, defined(cardIn(app))), { name, only, help: "" });
}

function seekBy(count: number): Binding["run"] {
  return ({ playback }) => playback?.seek(playback.index + count);
}

function descendBy(count: number): Binding["run"] {
  return (app) => dealAtDepth(app, depthOf(app.session.view) + count);
}

const MOVES: Readonly<Record<Direction, Binding>> = {
  N: bindMove("N", "arrowup w i UP", "move"),
  W: bindMove("W", "arrowleft a j LEFT", "move"),
  S: bindMove("S", "arrowdown s k DOWN", "move"),
  E: bindMove("E", "arrowright d l RIGHT", "move"),
  NW: bindMove("NW", "q home UP-LEFT", "diagonals"),
  NE: bindMove("NE", "e pageup UP-RIGHT", "diagonals"),
  SW: bindMove("SW", "z end DOWN-LEFT", "diagonals"),
  SE: bindMove("SE", "c pagedown DOWN-RIGHT", "diagonals"),
};

const PICK = bind("pick", "enter A", ["pointing"], ({ session }) => typing.pickAtCursor(session), { name: "go there" });

const WITH_TOOLS: readonly Binding[] = [
  bind("pencil", "0", MOVING, ({ session }) => typing.pencilAtCursor(session), { help: "pencil empty" }),
  bind("hold-pencil", "p", MOVING, ({ session }) => hold(session, "pencil"), { name: "hold pencil" }),
  bind("back", "escape B", MOVING, ({ session }) => typing.putDown(session), { only: isHolding, help: "put down" }),
  bind("cursor", "c space", ["walking"], ({ session }) => typing.raiseCursor(session)),
  bind("cursor", "c space", ["pointing"], ({ session }) => typing.dropCursor(session), { help: "" }),
  bind("doubt", "=", UNASKED, (app) => app.show({ name: "doubt" }), { only: hasBeenLucky, name: "another board" }),
];

const WITH_DEPTHS: readonly Binding[] = [
  bind("shallower", "<", UNASKED, descendBy(-1), { only: isOnItsOwn, help: "depth" }),
  bind("deeper", ">", UNASKED, descendBy(1), { only: isOnItsOwn, help: "depth" }),
  bindCard("dismiss", "o", "got it", ({ progress }, card) => meet(progress, card)),
  bindCard("lesson", "/", "lesson", openLesson),
];

const GENERAL: readonly Binding[] = [
  // No button that can raise a question may also answer it, or a double press would.
  bind("yes", "y RT", ["asked"], ({ session }) => session.answer(true)),
  bind("no", "n escape B", ["asked"], ({ session }) => session.answer(false)),

  bind("guess", "0 1 2 3 4 5 6 7 8 9", ["guessing"], ({ session }, key) => typing.typeDigit(session, key), {
    fixed: "digits",
  }),
  bind("erase", "backspace", ["guessing"], ({ session }) => typing.eraseDigit(session), {
    only: hasTyped,
    fixed: "backspace",
  }),
  bind("done", "enter", ["guessing"], ({ session }) => typing.submitGuess(session), { only: hasTyped, fixed: "enter" }),

  bind("pick", "enter A", ["walking"], ({ session }) => typing.raiseCursor(session), {
    name: "go there",
    help: "cursor",
  }),
  { ...PICK, only: isHolding, help: "use it" },
  { ...PICK, only: (app) => !isHolding(app) },
  bind("back", "escape B", ["pointing"], ({ session }) => typing.dropCursor(session), {
    only: (app) => !isHolding(app),
    help: "hero",
  }),

  { ...MOVES.N, during: ["reviewing"], run: seekBy(-1), help: "step" },
  { ...MOVES.W, during: ["reviewing"], run: seekBy(-1), help: "step" },
  { ...MOVES.S, during: ["reviewing"], run: seekBy(1), help: "step" },
  { ...MOVES.E, during: ["reviewing"], run: seekBy(1), help: "step" },
  bind("seek-start", "home LB", ["reviewing"], seekBy(-Infinity), { name: "first action", help: "" }),
  bind("seek-end", "end RB", ["reviewing"], seekBy(Infinity), { name: "last action", help: "" }),
  bind("watch-player", "v LT", ENDED, (app) => watchLine(app, "player"), {
    only: (app) => !isOnOwnLine(app),
    name: "your line",
  }),
  bind("watch-solver", "b RT", ENDED, (app) => watchLine(app, "solver"), { only: hasOtherLine, name: "solver's line" }),
  bind("retry", "t Y", ["reviewing"], retry, { only: isOnOwnLine, help: "retry from here" }),
  bind("retry", "t Y", ["over"], retry, { only: hasSlipped, help: "retry before the slip" }),
  bind("back", "escape B", ["reviewing"], (app) => app.back()),
  bind("stair", "1 2", ["over"], (app, key) => takeStair(app, Number(key) - 1), {
    only: isAtStairs,
    fixed: "1 2",
    help: "take a stair",
  }),

  bind("hint", "h Y", PLAYING, ({ coach, session }) => coach.hint(session)),
  bind("undo", "u backspace LB", UNASKED, ({ session }) => session.undo(), { repeats }),
  bind("redo", "y RB", UNASKED, ({ session }) => session.redo(), { repeats }),
  bind("restart", "r", UNASKED, ({ session }) => session.restart()),
  bind("new", "n", UNASKED, dealAgain, { only: isOnItsOwn }),
  bind("new", "n", UNASKED, skipLevel, { only: isInPack, help: "next level" }),
  bind("map", "m", UNASKED, showMap, { only: isInPack, name: "map or home", help: "map" }),
  bind("map", "m", UNASKED, (app) => app.go([HOME]), {
    only: (app) => isOnItsOwn(app) || isInRun(app),
    name: "map or home",
    help: "home",
  }),
  bind("rules", "?", UNASKED, (app) => app.show({ name: "rules" })),
];

/** Gives every key of a game, in both front ends, before the player's own choices. The first row that applies takes a key. */
export function defaultBindings({ directions, controls, display }: Mode, settings: Settings): Binding[] {
  const moves = Object.entries(MOVES).filter(([way]) => directions.some((offered) => offered === way));
  // A gamepad has one button to spare, which goes to the mode's last and largest command.
  const commands = (controls.commands?.(settings) ?? []).map((command, nth, { length }) => {
    const { id, label, key, icon } = command;
    const run: Binding["run"] = ({ session }) => session.obey(command);
    const inputs = nth === length - 1 ? `${key} X` : key;
    return bind(id, inputs, MOVING, run, { name: label.toLowerCase(), repeats: Boolean(icon) });
  });
  const tools = (controls.tools?.(settings) ?? []).map((tool) =>
    bind(tool.id, tool.key, MOVING, ({ session }) => typing.useTool(session, tool), {
      name: tool.label.toLowerCase(),
      help: `call ${tool.label.toLowerCase()}`,
    }),
  );
  const extra = [...(tools.length > 0 ? WITH_TOOLS : []), ...(display.depths ? WITH_DEPTHS : [])];
  return [...moves.map(([, move]) => move), ...commands, ...tools, ...extra, ...GENERAL];
}
