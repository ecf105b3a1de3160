import type { App } from "../app/app.ts";
import { press } from "../app/keys/keys.ts";
import { secretsOf, showsSecrets } from "../play/secrets.ts";
import { boardLines } from "./board.ts";
import { keystrokeOf, means } from "./keyboard.ts";
import { helpLines, panelLines } from "./panel.ts";
import type { ScreenView } from "./screen-view.ts";
import { monsterLines } from "./status.ts";
import { type Line, sideBySide, widthOf } from "./text.ts";

export const PANEL = { narrowest: 31, widest: 60, shortest: 20, shortestInRun: 28, gap: 2 };

export function gameView(app: App): ScreenView {
  return {
    lines: (columns, rows) => layOutGame(app, columns, rows),
    press(key): Promise<void> | undefined {
      if (means(app, key, "games") && !key.held) return app.run(() => app.show({ name: "games" }));
      return press(app, keystrokeOf(app, key.character), key.held);
    },
    quitsBy: (key) => means(app, key, "quit"),
  };
}

/** Lays out the board, a panel beside it, and the help below them if there is room. */
function layOutGame(app: App, columns: number, rows: number): Line[] {
  const { session, playback } = app;
  const { view, state, pencil } = playback?.game ?? session.game;
  const { cursor, shownHint, question } = session;
  const overlay = {
    cursor: question?.at ?? cursor,
    shownHint,
    marks: pencil.marks,
    secrets: showsSecrets(session) ? secretsOf(state) : undefined,
  };
  const tiles = boardLines(view, { ...overlay, columns: columns - PANEL.narrowest - PANEL.gap, rows });
  const withTable = [...tiles, ...monsterLines(view)];
  const board = withTable.length <= rows ? withTable : tiles;
  const left = Math.max(...board.map(widthOf)) + PANEL.gap;

  const help = helpLines(app, view, columns);
  const fitsBelow = board.length + help.length <= rows;
  const shortest = session.run ? PANEL.shortestInRun : PANEL.shortest;
  const height = fitsBelow ? Math.min(rows - help.length, Math.max(board.length, shortest)) : rows;
  const panel = panelLines(app, view, Math.min(columns - left, PANEL.widest), height, {
    withHelp: !fitsBelow,
    withMonsters: board === tiles,
  });
  return [...sideBySide(board, panel, left), ...(fitsBelow ? help : [])];
}
