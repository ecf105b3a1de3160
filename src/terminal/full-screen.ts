import { press } from "../ui/keys.ts";
import { Lobby } from "../ui/lobby.ts";
import type { Opening, Services } from "../ui/openings.ts";
import { onKeys } from "./keyboard.ts";
import { layout } from "./layout.ts";
import { plainView } from "./plain-view.ts";
import { Screen } from "./screen.ts";

const INTERRUPTED = 130;

/** Takes over the terminal until the player quits. */
export function playFullScreen(services: Services, opening: Opening): void {
  const lobby = new Lobby({ ...services, redraw: () => screen.draw() }, opening);
  const screen = new Screen((columns, rows) => layout(lobby, columns, rows));

  const quit = (status: number): never => {
    screen.leave();
    process.stdout.write(`${plainView(lobby.session.view)}\n`);
    return process.exit(status || process.exitCode);
  };

  onKeys(async ({ names, control, held }) => {
    if (control) {
      if (names.includes("c")) quit(INTERRUPTED);
      if (names.includes("d")) quit(0);
      if (names.includes("z")) screen.suspend();
      return screen.draw();
    }
    if (lobby.showsRules) return held ? undefined : lobby.run(() => lobby.showRules(false));
    const handled = press(lobby, names, held);
    // Where q is a diagonal, it must not quit just because the hero cannot move.
    const quits = names.includes("x") || (names.includes("q") && !lobby.session.asksUpTo);
    if (!handled && quits && !held) quit(0);
    return handled;
  });
  lobby.run(() => undefined);
}
