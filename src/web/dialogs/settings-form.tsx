import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../core/errors.ts";
import { changesIn, type Setting, type Settings, settle, spell } from "../../core/settings.ts";
import { capitalised } from "../../core/text.ts";
import type { Page } from "../page.ts";
import { Button } from "../panels/button.tsx";

function Field({
  name,
  setting,
  text,
  onInput,
}: {
  name: string;
  setting: Setting;
  text: string;
  onInput(text: string): void;
}): JSX.Element {
  const { about, choices, bounds } = setting;
  const shared = {
    id: `setting-${name}`,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={shared.id}>
        {capitalised(name.replaceAll("-", " "))} <small>{about}</small>
      </label>
      {choices ? (
        <select {...shared}>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : bounds ? (
        <input {...shared} type="number" min={bounds[0]} max={bounds[1]} />
      ) : (
        <input {...shared} />
      )}
    </div>
  );
}

/** Made from the mode's settings table, so a new setting needs nothing here. */
export function SettingsForm({ page }: { page: Page }): JSX.Element {
  const { lobby } = page;
  const { mode, view } = lobby.session;
  const [values, setValues] = useState<Settings>(view.settings);
  const [seed, setSeed] = useState("");
  const [problem, setProblem] = useState("");

  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await lobby.deal(mode, changesIn(mode.settings, settle(mode.settings, values)), seed || undefined);
      await lobby.run(() => page.show(null));
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const seedSetting = {
    initial: "",
    about: "Any text gives its own board; empty, a random one",
    takes: "",
    read: String,
  };
  return (
    <form onSubmit={start} noValidate>
      {Object.entries(mode.settings).map(([name, setting]) => (
        <Field
          key={name}
          name={name}
          setting={setting}
          text={spell(values[name] ?? "")}
          onInput={(text) => setValues({ ...values, [name]: text })}
        />
      ))}
      <Field name="seed" setting={seedSetting} text={seed} onInput={setSeed} />
      <p class="aside">A game under way is kept, under Unfinished games in the menu.</p>
      <div class="submit">
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="row">
          {Object.entries({ defaults: {}, ...mode.presets }).map(([name, preset]) => (
            <Button key={name} onPress={() => setValues(settle(mode.settings, preset))}>
              {capitalised(name)}
            </Button>
          ))}
          <button type="submit" class="primary">
            Start
          </button>
        </div>
      </div>
    </form>
  );
}
