import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { times } from "./measure.js";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
/** Has the program say, as it ends, the most memory that it ever held. */
const TELL_PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

function sim(game, bot, games, flags = []) {
  const words = ["sim", ...game.split(" "), "--bot", bot, "--games", String(games), "--seed", "bench", "--json"];
  const began = performance.now();
  const run = spawnSync(process.execPath, ["--import", TELL_PEAK, MAIN, ...words, ...flags], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  return { seconds: (performance.now() - began) / 1000, megabytes: run.stderr / 1024, report: JSON.parse(run.stdout) };
}

function twoThreads() {
  // Taken in turns and the best of two kept, so that a busy moment on the machine counts against neither.
  const rounds = [1, 2].map(() => ["1", "2"].map((threads) => sim("gold", "expert", 8000, ["--threads", threads])));
  const [one, two] = [0, 1].map((side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[0]);
  const same = JSON.stringify(one.report) === JSON.stringify(two.report);
  const seconds = `${two.seconds.toFixed(1)} s against ${one.seconds.toFixed(1)} s`;
  return {
    figure: "`sim` on two threads, against one",
    value: `${times(one.seconds / two.seconds)} (${seconds}); ${same ? "the same" : "different"} figures`,
    must: "1.5×",
    aim: "1.9×",
    met: one.seconds >= 1.5 * two.seconds && same,
  };
}

function memory() {
  const [few, many] = [20_000, 200_000].map((games) => sim("maze", "random", games).megabytes);
  return {
    figure: "Memory of `sim` at ten times the games",
    value: `${many.toFixed(0)} MB at 200,000 games, ${few.toFixed(0)} MB at 20,000`,
    must: "flat (within 20%)",
    met: many <= 1.2 * few,
  };
}

function winRate([game, games]) {
  const { wins } = sim(game, "expert", games).report;
  return { figure: `Wins of the \`expert\` bot in \`${game}\``, value: `${wins} of ${games}` };
}

export default async function simulation() {
  const series = { maze: 2000, "maze --set fog=on": 2000, gold: 1000, "gold --preset extras": 1000, delve: 100 };
  return [twoThreads(), memory(), ...Object.entries(series).map(winRate)];
}
