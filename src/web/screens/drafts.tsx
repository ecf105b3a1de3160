import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../../app/app.ts";
import type { Level } from "../../core/mode.ts";
import { counted } from "../../core/text.ts";
import { MODES } from "../../modes/index.ts";
import { showsSecrets } from "../../play/secrets.ts";
import type { Session } from "../../play/session.ts";
import { timeWords } from "../../storage/dates.ts";
import type { Draft, SavedDraft } from "../../storage/drafts.ts";
import { addDraft, draftOf, listDrafts } from "../editor/drafts.ts";
import { blankLevel } from "../editor/drawing.ts";
import { startEditing } from "../editor/editor.ts";
import { BackupOffer } from "../parts/backup.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { RemovableRow } from "../parts/removable-row.tsx";
import { readSource } from "../receive.ts";
import "../editor/editor.css";

function DraftRow({ app, saved }: { app: App; saved: SavedDraft }): JSX.Element {
  const { draft, time, save } = saved;
  const [first] = draft.levels;
  return (
    <RemovableRow
      onOpen={() => startEditing(app, saved)}
      onKeep={(isKept) => (isKept ? save.keep(draft) : save.discard())}
    >
      {draft.name || first?.texts?.title || first?.mode.title}{" "}
      <small>{`${counted(draft.levels.length, "level")}, ${timeWords(time)}`}</small>
    </RemovableRow>
  );
}

export default function Drafts({ app }: { app: App }): JSX.Element {
  const { session } = app.contents;
  const edit = (draft: Draft): Promise<void> => startEditing(app, addDraft(app.progress, draft));
  const start = (level: Level): Promise<void> => edit({ name: "", levels: [level] });
  const startFromPlay = (played: Session): Promise<void> => {
    if (!showsSecrets(played)) played.game.hints++;
    return start(played.game.level);
  };
  const open = async (file: File): Promise<void> => edit(draftOf(await readSource(file)));
  const [drafts] = useState(() => listDrafts(app.progress));

  return (
    <Dialog app={app}>
      <div class="buttons">
        {Object.values(MODES).map((mode) => (
          <Button key={mode.name} onPress={() => start(blankLevel(mode))}>
            Blank {mode.title}
          </Button>
        ))}
        {session && (
          <Button disabled={!showsSecrets(session) && !session.allowsHelp} onPress={() => startFromPlay(session)}>
            The board in play
          </Button>
        )}
        <FileButton label="A file" onFile={open} />
      </div>
      {session && (
        <p class="aside">The editor shows all that a board hides, so to open one in play counts as a hint.</p>
      )}
      {drafts.length > 0 && <h3>Your drafts</h3>}
      <ul class="draft-list">
        {drafts.map((saved) => (
          <DraftRow key={saved.save} app={app} saved={saved} />
        ))}
      </ul>
      <BackupOffer progress={app.progress} />
    </Dialog>
  );
}
