// The panel stands beside the board, with the state of play, what the game says, and the help.

import type { App } from "../app/app.ts";
import { depthOf } from "../app/commands.ts";
import { keyHelp } from "../app/keys/key-help.ts";
import { CAMPAIGN, THE_DESCENT } from "../app/packs/built-in.ts";
import { ifAny } from "../core/scoring.ts";
import { printable } from "../core/text.ts";
import type { View } from "../core/view.ts";
import { guessesOf } from "../modes/referees.ts";
import { levelHeading, levelText } from "../play/level-texts.ts";
import { duelOf, logOf, type Message } from "../play/log.ts";
import { secretsOf, showsSecrets } from "../play/secrets.ts";
import type { Session } from "../play/session.ts";
import { coverLegend, legendOf } from "./glyphs.ts";
import { freeKeys } from "./keyboard.ts";
import { promptsOf } from "./prompts.ts";
import { runLines } from "./run-lines.ts";
import { habitSentences, statusItems } from "./status.ts";
import { flow, type Line, paragraphs, type Span, type Style } from "./text.ts";

const TONES: Partial<Record<Message["type"], Style>> = {
  hit: "redBright",
  gold: "yellowBright",
  heal: "cyanBright",
  end: "inverse",
};

/** However long a level's text is, it leaves so many lines for what has just happened. */
const LINES_FOR_LATEST = 3;

const entry = (sign: Span, meaning: string, ...styles: Style[]): Line => [sign, [` ${meaning}`, ...styles]];

function keyLines(app: App, width: number): Line[] {
  const games = freeKeys(app, "games")
    .slice(0, 1)
    .map((key) => [key, "games"]);
  const keys = [...keyHelp(app), ...games, [freeKeys(app, "quit")[0] ?? "ctrl+c", "quit"]];
  return flow(
    keys.map(([shown = "", does = ""]) => entry([shown, "cyan"], does, "gray")),
    width,
  );
}

/** Gives the legend, with whatever marks are on the board now, and the keys. */
export function helpLines(app: App, view: View, width: number): Line[] {
  const { shownHint, game, run, isOver } = app.session;
  // The stairs and the reckoning need the legend's room.
  if (run && isOver && !app.playback) return keyLines(app, width);
  const marks = shownHint ? [entry(["( )", "cyanBright"], "clue"), entry(["{ }", "cyanBright"], "target")] : [];
  if (game.pencil.marks.size > 0) marks.push(entry(["o l?", "cyan"], "pencilled empty, little"));
  if (showsSecrets(app.session) && secretsOf(game.state).size > 0) marks.push(entry([" ", "inverse"], "was hidden"));
  return [...flow([...(coverLegend(view) ?? legendOf(view)), ...marks], width), ...keyLines(app, width)];
}

function subtitleOf({ run, place, mode, view, game }: Session): string {
  const depth = mode.display.depths ? `depth ${depthOf(view)}  ` : "";
  return run?.copy.name ?? (place?.pack === CAMPAIGN ? THE_DESCENT.name : `${depth}${game.daily ?? ""}`);
}

/** The panel must hold these too, for lack of room elsewhere. */
interface Extent {
  readonly withHelp: boolean;
  readonly withMonsters: boolean;
}

/** Gives exactly `height` lines. What the game says now outranks the help, which outranks what it said before. */
export function panelLines(
  app: App,
  view: View,
  width: number,
  height: number,
  { withHelp, withMonsters }: Extent,
): Line[] {
  const { session, playback } = app;
  const run = playback ? undefined : session.run;
  const title = entry([session.mode.title, "bold", "yellowBright"], ` ${printable(subtitleOf(session))}`, "gray");
  const heading = paragraphs([[printable(levelHeading(session) ?? ""), "bold"]], width).slice(0, 2);
  const without = withMonsters ? [] : session.tools.map(({ icon }) => icon);
  const { length: guesses } = guessesOf(playback?.game ?? session.game);
  const status: Line[] = [
    ...statusItems(view, playback ? undefined : duelOf(session), without),
    ...[...ifAny(guesses, "guess"), ...(run && !run.isOver ? [`Total haul ${run.haul}`] : [])].map(
      (text): Line => [[text]],
    ),
  ];
  const habits = run && session.isOver ? [] : habitSentences(view).map((text): Span => [text, "cyanBright"]);
  const standing = [title, ...heading, ...flow(status, width), ...paragraphs(habits, width)];
  const pressing = paragraphs(promptsOf(app), width);

  const log = playback ? [] : logOf(session).slice(-height);
  const latest = paragraphs(log.filter(({ isNew }) => isNew).map(colourMessage), width);
  const older = log.filter(({ isNew }) => !isNew).map(({ text }) => paragraphs([[text, "gray"]], width));

  // Both stairs give way to what was just said, until the floor is over and they are what the player must read.
  const ofRun = (run ? runLines(run) : []).map((text) => paragraphs([[text, session.isOver ? "bold" : "gray"]], width));
  const said = (session.isOver ? paragraphs([[session.notes.at(-1) ?? ""]], width) : latest).length;
  const parts = session.isOver ? ofRun : [ofRun.flat()];
  const top = [...standing, ...takeFirstWhole(parts, height - standing.length - pressing.length - said - 1), []];
  const text = playback ? [] : paragraphs([[printable(levelText(session) ?? ""), "yellow"]], width);
  const prompts = [
    ...text.slice(0, Math.max(0, height - top.length - pressing.length - LINES_FOR_LATEST)),
    ...pressing,
  ];

  const spare = height - top.length - prompts.length;
  const helps = withHelp ? [[[], ...helpLines(app, view, width)], keyLines(app, width)] : [];
  const help = helps.find(({ length }) => length + latest.length <= spare) ?? [];
  const room = Math.max(0, spare - help.length);
  const story = [...takeLastWhole(older, room - latest.length), ...latest.slice(Math.max(0, latest.length - room))];
  const blanks: Line[] = Array(room - story.length).fill([]);
  return [...top, ...story, ...prompts, ...blanks, ...help].slice(-height);
}

/** Gives the first few messages that fit without being cut. */
function takeFirstWhole(messages: readonly Line[][], room: number): Line[] {
  return messages.filter((_, index) => messages.slice(0, index + 1).flat().length <= room).flat();
}

/** Gives the last few messages that fit without being cut. */
function takeLastWhole(messages: readonly Line[][], room: number): Line[] {
  const first = messages.findIndex((_, index) => messages.slice(index).flat().length <= room);
  return first < 0 ? [] : messages.slice(first).flat();
}

function colourMessage({ text, type }: Message): Span {
  const tone = TONES[type];
  return tone ? [text, "bold", tone] : [text];
}
