import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/text.ts";
import { BUILT_IN } from "../../ui/packs/built-in.ts";
import { packTitle } from "../../ui/packs/pack-in-play.ts";
import type { Shelf } from "../../ui/packs/shelf.ts";
import type { StoredPack } from "../../ui/progress/packs.ts";
import type { Page } from "../page.ts";
import { Button } from "../panels/button.tsx";

interface ListProps {
  readonly page: Page;
  readonly shelf: Shelf;
}

function ReceivedRow({ page, shelf, pack }: ListProps & { pack: StoredPack }): JSX.Element {
  const [isListed, setListed] = useState(true);
  const toggle = (): void => {
    shelf.list(pack, !isListed);
    setListed(!isListed);
  };
  return (
    <li>
      <Button disabled={!isListed} onPress={() => page.showMap(pack.id)}>
        {packTitle(pack)} <small>{counted(pack.levels.length, "level")}</small>
      </Button>
      <Button onPress={toggle}>{isListed ? "Remove" : "Bring back"}</Button>
    </li>
  );
}

export function PackList({ page, shelf }: ListProps): JSX.Element {
  // A removed pack keeps its row until the dialog closes, so that it can be brought back.
  const [received] = useState(() => shelf.received().filter(({ isListed }) => isListed));
  return (
    <>
      <ul class="saved-games built-in">
        {BUILT_IN.map(({ id, name, about, icon }) => (
          <li key={id}>
            <Button icon={icon} onPress={() => page.showMap(id)}>
              {name} <small>{about}</small>
            </Button>
          </li>
        ))}
      </ul>
      {received.length > 0 && <h3>Sent to you</h3>}
      <ul class="saved-games">
        {received.map((pack) => (
          <ReceivedRow key={pack.id} page={page} shelf={shelf} pack={pack} />
        ))}
      </ul>
      <p class="aside">To add a pack, follow its link, or drop or paste its file onto the page.</p>
    </>
  );
}
