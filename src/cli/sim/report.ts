import type { Report, Spread } from "../../bots/tally.ts";
import { counted, percent } from "../../core/text.ts";

const LONGEST_BAR = 40;

export function reportLines(report: Report): string[] {
  const { wins, losses, unfinished, errors, winRate, interval } = report;
  return [
    `${wins} won, ${losses} lost, ${unfinished} unfinished, ${counted(errors, "error")}`,
    `Win rate: ${percent(winRate)} (95% confidence: ${interval.map(percent).join(" to ")})`,
    ...chart("Turns", report.turns),
    ...chart("Health at the end", report.health),
  ];
}

function chart(title: string, { mean, histogram }: Spread): string[] {
  if (mean === null) return [];
  const tallest = Math.max(...histogram.map((bar) => bar.count));
  return [
    "",
    `${title} (mean ${mean.toFixed(1)})`,
    ...histogram.map(({ from, to, count }) => {
      const label = from === to ? `${from}` : `${from}-${to}`;
      const bar = "█".repeat(Math.ceil((LONGEST_BAR * count) / tallest));
      return `${label.padStart(12)} ${String(count).padStart(String(tallest).length + 1)} ${bar}`.trimEnd();
    }),
  ];
}
