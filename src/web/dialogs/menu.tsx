import type { JSX } from "preact";
import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/text.ts";
import { writeGame, writeLevel, writeReplay } from "../../file/write.ts";
import { isModeName, MODES } from "../../modes/index.ts";
import { exportProgress } from "../../ui/progress/backup.ts";
import type { Page } from "../page.ts";
import { Button } from "../panels/button.tsx";
import { copy, download, importFile, linkTo, openFile } from "../transfer.ts";

function pickFile(use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function Menu({ page }: { page: Page }): JSX.Element {
  const { game } = page.lobby.session;
  const { progress } = page.lobby.host;
  return (
    <>
      <div class="buttons">
        <Button icon="star" onPress={() => page.show({ name: "statistics" })}>
          Statistics
        </Button>
        <Button icon="hint" onPress={() => page.teach(0)}>
          Delve lessons
        </Button>
        <Button icon="sliders" onPress={() => page.show({ name: "settings" })}>
          Settings
        </Button>
        <Button icon="sound" onPress={() => page.prefer("muted", !page.muted)}>
          Sound: {page.muted ? "off" : "on"}
        </Button>
      </div>
      <h3>This game</h3>
      <div class="buttons">
        <Button onPress={() => copy(page, linkTo(writeLevel(game.level)), "Link")}>Copy link to board</Button>
        <Button onPress={() => copy(page, linkTo(writeReplay(game)), "Link")}>Copy link to replay</Button>
        <Button onPress={() => download(`${game.level.mode.name}.txt`, writeGame(game))}>Download game</Button>
        <Button onPress={() => pickFile((file) => openFile(page, file))}>Open a game file</Button>
      </div>
      <p class="aside">You can also drop or paste a game file or a link onto the page.</p>
      <UnderWay page={page} />
      <h3>All progress</h3>
      <div class="buttons">
        <Button onPress={() => download("goldmaze-progress.json", exportProgress(progress.vault))}>Export</Button>
        <Button onPress={() => pickFile((file) => importFile(page, file))}>Import</Button>
      </div>
    </>
  );
}

/** Every game that was left unfinished, whatever was opened after it. */
function UnderWay({ page }: { page: Page }): JSX.Element | null {
  const { saves } = page.lobby.host.progress;
  const games = saves.list().filter(({ underWay }) => underWay);
  const open = (key: string): unknown =>
    page.open(() => {
      const opened = saves.open((saved) => saved.key === key);
      if (!opened) throw new InputError("That save is gone or cannot be read.");
      return opened;
    });
  if (games.length === 0) return null;
  return (
    <>
      <h3>Unfinished games</h3>
      <ul class="saves">
        {games.map(({ key, mode, daily, turns, time }) => (
          <li key={key}>
            <Button onPress={() => open(key)}>
              {daily ? `Daily ${daily}` : isModeName(mode) && MODES[mode].title}, {counted(turns, "turn")}{" "}
              <small>{new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
