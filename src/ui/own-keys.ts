import { defaultBindings } from "./bindings.ts";
import type { OwnBinding } from "./keystroke.ts";
import type { Lobby } from "./lobby.ts";

/** The keys of the game in play. */
export function bindingsOf({ session }: Lobby): OwnBinding[] {
  return defaultBindings(session.mode, session.view.settings).map((binding) => ({ ...binding, chosen: [] }));
}
