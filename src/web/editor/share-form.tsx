import type { JSX } from "preact";
import { copyLink, LocalLinkWarning } from "../dialogs/links.tsx";
import type { Page } from "../page.ts";
import { Button } from "../panels/button.tsx";
import { download } from "../transfer.ts";
import type { Editor } from "./editor.ts";

export function ShareForm({ page, editor }: { page: Page; editor: Editor }): JSX.Element {
  const save = (): void => download(`${editor.draft.name || "levels"}.txt`, editor.file());
  return (
    <>
      <div class="buttons">
        <Button class="primary" onPress={() => copyLink(page, () => editor.file())}>
          Copy link
        </Button>
        <Button onPress={() => page.attempt(save)}>Download</Button>
      </div>
      <LocalLinkWarning />
    </>
  );
}
