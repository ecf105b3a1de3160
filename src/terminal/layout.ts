import { printable } from "../core/text.ts";
import { tileAt } from "../core/tile.ts";
import { adviceText, nextStage } from "../ui/hints.ts";
import { keyHelp } from "../ui/keys.ts";
import type { Lobby } from "../ui/lobby.ts";
import { secretsOf } from "../ui/playback.ts";
import { reviewLines } from "../ui/review.ts";
import type { Message } from "../ui/session.ts";
import { sumWords, tileWords } from "../ui/tile-words.ts";
import { boardLines } from "./board.ts";
import { legendOf } from "./glyphs.ts";
import { statusItems } from "./status.ts";
import { flow, type Line, type Span, type Style, sideBySide, widthOf, wrap } from "./text.ts";

const PANEL = 31;
const SMALLEST = { columns: 44, rows: 14 };
const TONES: Partial<Record<Message["type"], Style>> = {
  hit: "redBright",
  gold: "yellowBright",
  heal: "cyanBright",
  end: "inverse",
};

/** The whole screen: the board, a panel beside it, and the legend and keys wherever there is room. */
export function layout(lobby: Lobby, columns: number, rows: number): Line[] {
  const { session, playback } = lobby;
  const paragraphs = (spans: readonly Span[], width: number): Line[] => spans.flatMap((span) => wrap(span, width));
  if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
    return paragraphs(
      [[`Make the window ${SMALLEST.columns}x${SMALLEST.rows} or larger, or press x to quit.`]],
      columns,
    );
  }
  if (lobby.showsRules) {
    const rules = session.mode.rules.map((rule, index): Span => [`${index + 1}. ${rule}`]);
    return paragraphs(
      [[session.mode.title, "bold"], ...rules, ["Press any key.", "cyanBright"]],
      Math.min(columns, 80),
    );
  }

  const game = playback?.game ?? session.game;
  const view = playback ? game.view : session.view;
  const { cursor, advice, question } = session;
  const secrets = session.isOver ? secretsOf(game.state) : undefined;
  const overlay = { cursor: question?.at ?? cursor, advice, marks: game.marks, secrets };
  const board = boardLines(view, { ...overlay, columns: columns - PANEL - 2, rows });
  const left = Math.max(...board.map(widthOf)) + 2;
  const width = Math.min(columns - left, 60);

  const keys = [...keyHelp(lobby), ["x", "quit"]].map(
    ([shown, does]): Line => [
      [shown, "cyan"],
      [` ${does}`, "gray"],
    ],
  );
  const marksLegend: Line[] = advice
    ? [
        [["( )", "cyanBright"], [" clue"]],
        [["{ }", "cyanBright"], [" target"]],
      ]
    : secrets?.size
      ? [[[" ", "inverse"], [" was hidden"]]]
      : [];
  const help = (room: number): Line[] => [...flow([...legendOf(view), ...marksLegend], room), ...flow(keys, room)];
  const below = board.length + help(columns).length <= rows ? help(columns) : [];
  const height = below.length > 0 ? Math.min(rows - below.length, Math.max(board.length, 20)) : rows;

  const title: Line = [
    [session.mode.title, "bold", "yellowBright"],
    [game.daily ? `  ${game.daily}` : "", "gray"],
  ];
  const status = statusItems(view, playback ? undefined : session.duel);
  const top = [title, ...flow(status, width), []];
  const prompts = paragraphs(promptsOf(lobby), width);
  const log = playback ? [] : session.log.slice(-height);
  const latest = paragraphs(log.filter(({ beat }) => beat === session.beat).map(toned), width);
  const older = log.filter(({ beat }) => beat !== session.beat).map(({ text }) => wrap([text, "gray"], width));

  // What the game says now outranks the legend, which outranks what it said before.
  const spare = height - top.length - prompts.length;
  const fits = (lines: Line[]): boolean => lines.length + latest.length <= spare;
  const beside = below.length > 0 ? [] : ([[[], ...help(width)], flow(keys, width)].find(fits) ?? []);
  const room = Math.max(0, spare - beside.length);
  const said = [
    ...top,
    ...lastWhole(older, room - latest.length),
    ...latest.slice(Math.max(0, latest.length - room)),
    ...prompts,
  ];
  const panel = [
    ...said,
    ...Array.from({ length: Math.max(0, height - said.length - beside.length) }, () => []),
    ...beside,
  ];
  return [...sideBySide(board, panel.slice(-height), left), ...below];
}

/** The last few messages that fit without being cut. */
function lastWhole(messages: readonly Line[][], room: number): Line[] {
  const first = messages.findIndex((_, index) => messages.slice(index).flat().length <= room);
  return first < 0 ? [] : messages.slice(first).flat();
}

function toned({ text, type }: Message): Span {
  const tone = TONES[type];
  return tone ? [text, "bold", tone] : [text];
}

/** What waits on the player, most pressing last. */
function promptsOf({ session, playback, review, host }: Lobby): Span[] {
  const { question, advice, cursor, view, notice, typed, game } = session;
  if (playback) {
    const whose = playback.whose === "solver" ? "The solver's line" : "Your line";
    return [[`${whose}: ${playback.index} of ${playback.actions.length}`, "bold"], [playback.caption]];
  }
  const pointed = cursor === null ? undefined : tileAt(view, cursor);
  const next = advice && nextStage(advice);
  const { warning } = host.progress;
  const prompts: (Span | false | "" | null | undefined)[] = [
    warning && [printable(warning), "redBright"],
    ...(review ? reviewLines(game, review).map((line): Span => [line, "cyanBright"]) : []),
    advice && !question && [`Hint: ${adviceText(advice)}${next ? ` (h: ${next})` : ""}`, "cyanBright"],
    notice && [`${notice} ${typed}`, "yellowBright"],
    pointed && [
      `Cursor: ${tileWords(view, pointed, game.marks.has(pointed.at))}${pointed.number ? `. ${sumWords(view, pointed)}` : ""}`,
      "bold",
    ],
    question && [`${question.text} (y/n)`, "bold", "yellowBright"],
  ];
  return prompts.flatMap((prompt) => (prompt ? [prompt] : []));
}
