import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, TestRunner } from "vitest";
import { CLI } from "../../scripts/serve.js";
import { onPath } from "../../scripts/tools.js";

const PATIENCE = { timeout: 30_000 };
let opened = 0;

/** A real 80×24 terminal with a shell in it, in a scratch folder. */
export function terminal({ folder, env }) {
  TestRunner.getCurrentTest().context.skip(!onPath("tmux"), "It needs tmux.");
  const { NO_COLOR, FORCE_COLOR, TMUX, ...inherited } = env;
  const socket = join(folder, `tmux-${opened++}`);
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words], {
      cwd: folder,
      env: inherited,
      encoding: "utf8",
    });
  tmux("new", "-d", "-x", "80", "-y", "24", "PS1='$ ' HISTFILE= exec bash --norc");
  onTestFinished(() => tmux("kill-server"));

  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  const shows = (text) => expect.poll(screen, PATIENCE).toMatch(text);
  const type = (line) => tmux("send-keys", line, "Enter");
  const ask = (format) => tmux("display", "-p", format).trim();
  return {
    tmux,
    screen,
    shows,
    type,
    /** In one burst, which the game tells from a held key. */
    keys: (names) => tmux("send-keys", ...names.split(" ")),
    async play(words, { before = "", flags = "", until = "x quit" } = {}) {
      type(`clear; ${before} "${process.execPath}" ${flags} "${CLI}" play ${words}`);
      await shows(until);
    },
    gameId: () => Number(execFileSync("pgrep", ["-P", ask("#{pane_pid}")], { encoding: "utf8" })),
    async isRestored() {
      await expect
        .poll(() => ask("#{alternate_on} #{cursor_flag} #{wrap_flag} #{pane_current_command}"), PATIENCE)
        .toBe("0 1 1 bash");
      type("echo status=$? $(stty -a | grep -oE -- '-?\\b(icanon|echo)\\b')");
      await shows(/status=\d+ icanon echo\n/);
      return Number([...screen().matchAll(/status=(\d+)/g)].at(-1)[1]);
    },
  };
}
