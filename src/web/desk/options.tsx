// How a class is marked: the key of its twins, its limits, and the answers that it may have copied.

import type { JSX } from "preact";
import { fingerprint } from "../../core/fingerprint.ts";
import { listed, printable } from "../../core/text.ts";
import { BOUNDS } from "../../grading/defaults.ts";
import { Button } from "../parts/button.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { toUpload } from "../uploads.ts";
import type { Desk } from "./desk.ts";
import { NumberField } from "./step.tsx";

/** So many letters of a key's fingerprint tell it from the others, and give nothing away. */
const KEY_LETTERS = 4;

export function MarkingOptions({ desk }: { desk: Desk }): JSX.Element {
  const hasKey = desk.keyTitle !== undefined;
  return (
    <details>
      <summary>{hasKey ? "The key, and other options" : "Options"}</summary>
      {hasKey && <KeyPanel desk={desk} />}
      <OptionFields desk={desk} />
      <AnswersPanel desk={desk} />
    </details>
  );
}

function KeyPanel({ desk }: { desk: Desk }): JSX.Element {
  const { keys, app } = desk;
  return (
    <>
      <p class="aside">
        Bots are marked on unseen twins of each level, which come from a secret key. This browser keeps it. Download it
        to get the same marks elsewhere, and keep it from the students.
      </p>
      <div class="row">
        <Button onPress={() => desk.downloadKey()}>Download the key</Button>
        <FileButton label="Open a key" onFile={(file) => desk.openKey(toUpload(file))} />
      </div>
      {keys.length > 1 && (
        <label class="field">
          Key in use
          <select value={keys[0]} onChange={({ currentTarget }) => app.run(() => desk.useKey(currentTarget.value))}>
            {keys.toSorted().map((key) => (
              <option key={key} value={key}>
                {fingerprint(key).slice(-KEY_LETTERS)}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

function AnswersPanel({ desk }: { desk: Desk }): JSX.Element {
  const paths = desk.answers.map(({ path }) => printable(path));
  const open = (_: File, files: readonly File[]): Promise<void> =>
    desk.openAnswers(files.map((file) => toUpload(file)));
  return (
    <>
      <p class="aside" role="status">
        {paths.length > 0
          ? `The report will list copies of ${listed(paths, "and")}.`
          : "To find copies of a model answer, open it here. Ours are in Goldmaze's answers folder, and never on this site."}
      </p>
      <div class="row">
        <FileButton label="Open model answers" takes="files" onFile={open} />
      </div>
    </>
  );
}

function OptionFields({ desk }: { desk: Desk }): JSX.Element {
  const { app, options, assignment } = desk;
  return (
    <>
      <NumberField
        label="Seconds for a move"
        value={options.moveTime}
        bounds={{ ...BOUNDS.moveTime, step: "any", required: true }}
        onValue={(moveTime = options.moveTime) => desk.setOptions({ moveTime })}
      />
      {assignment?.pack && (
        <>
          <NumberField
            label="Games on each level"
            value={options.games}
            bounds={{ ...BOUNDS.games, placeholder: "As usual" }}
            onValue={(games) => desk.setOptions({ games })}
          />
          <label class="field">
            Mark on the levels as drawn
            <input
              type="checkbox"
              checked={options.isAsDrawn === true}
              onChange={({ currentTarget }) => app.run(() => desk.setOptions({ isAsDrawn: currentTarget.checked }))}
            />
          </label>
        </>
      )}
    </>
  );
}
