import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "./board/board.tsx";
import type * as Extras from "./extras.ts";
import type { Page } from "./page.ts";
import { Controls } from "./panels/controls.tsx";
import { Header } from "./panels/header.tsx";
import { Hud } from "./panels/hud.tsx";
import { Messages } from "./panels/messages.tsx";
import { sceneOf } from "./scene.ts";

export function App({ page, extras }: { page: Page; extras: typeof Extras | undefined }): JSX.Element {
  const { lobby } = page;
  const { playback, host } = lobby;
  const scene = sceneOf(lobby);

  // Whenever what had the focus has gone, the board takes it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) document.getElementById("board")?.focus({ preventScroll: true });
  });

  return (
    <div
      class={`app ${scene.view.mode}`}
      style={{ "--shape": Math.max(0.85, scene.view.width / scene.view.height) + 0.05 }}
    >
      <Header page={page} />
      <main>
        <Hud view={scene.view} />
        <Board lobby={lobby} scene={scene} />
        {playback && extras ? (
          <extras.ReviewPanel lobby={lobby} playback={playback} />
        ) : (
          <>
            <Messages page={page} />
            <Controls page={page} />
          </>
        )}
        <p class="warning" role="alert">
          {host.progress.warning}
        </p>
      </main>
      {extras && <extras.Dialogs page={page} />}
      {extras && <extras.Effects page={page} scene={scene} />}
    </div>
  );
}
