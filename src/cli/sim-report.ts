import type { Spread } from "../bots/tally.ts";
import { counted, percent } from "../core/text.ts";
import type { Summary } from "../host/sim/series-tally.ts";

const LONGEST_BAR = 40;

/** A game that was not won, and the command that shows it. */
export interface Replay {
  readonly game: number;
  readonly ending: string;
  readonly verdict: string;
  readonly command: string;
}

export function reportLines(summary: Summary, replays: readonly Replay[]): string[] {
  const { games, wins, losses, unfinished, errors } = summary;
  return [
    `${wins} won, ${losses} lost, ${unfinished} unfinished, ${counted(errors, "error")}`,
    ...(games === 1 ? oneGame(summary) : manyGames(summary)),
    ...replayLines(replays, games - wins),
  ];
}

/** It has no spread to chart. */
function oneGame({ winRate, turns, health }: Summary): string[] {
  const end = turns.mean === null ? [] : [`${counted(turns.mean, "turn")}, and ${health.mean} health at the end`];
  return [`Win rate: ${percent(winRate)}`, ...end];
}

function manyGames({ games, wins, errors, winRate, interval, turns, turnsOfWins, health }: Summary): string[] {
  const covered = errors > 0 ? `the ${counted(games - errors, "game")} with no error` : `all ${counted(games, "game")}`;
  const meanOfWins = wins > 0 && wins < games - errors ? `; ${turnsOfWins.mean?.toFixed(1)} in the wins alone` : "";
  return [
    `Win rate: ${percent(winRate)} (95% confidence: ${interval.map(percent).join(" to ")})`,
    ...chart(`Turns in ${covered}`, turns, meanOfWins),
    ...chart(`Health at the end of ${covered}`, health),
  ];
}

function chart(title: string, { mean, histogram }: Spread, aside = ""): string[] {
  if (mean === null) return [];
  const tallest = Math.max(...histogram.map((bar) => bar.count));
  return [
    "",
    `${title} (mean ${mean.toFixed(1)}${aside})`,
    ...histogram.map(({ from, to, count }) => {
      const label = from === to ? `${from}` : `${from}-${to}`;
      const bar = "█".repeat(Math.ceil((LONGEST_BAR * count) / tallest));
      return `${label.padStart(12)} ${String(count).padStart(String(tallest).length + 1)} ${bar}`.trimEnd();
    }),
  ];
}

/** Games that end alike share their verdict, so a stuck bot is said to be so once. */
function replayLines(replays: readonly Replay[], notWon: number): string[] {
  if (replays.length === 0) return [];
  const verdicts = [...new Set(replays.map(({ verdict }) => verdict))];
  return [
    "",
    'To watch a game that was not won (or write "web" for "play"):',
    ...verdicts.flatMap((verdict) => [
      `  ${verdict}`,
      ...replays.filter((replay) => replay.verdict === verdict).map(({ command }) => `    ${command}`),
    ]),
    ...(notWon > replays.length ? [`  --replays ${notWon} lists them all.`] : []),
  ];
}
