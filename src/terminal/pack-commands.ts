// What can be typed about a pack, when playing line by line.

import type { Lobby } from "../ui/lobby.ts";
import { handIn } from "../ui/packs/hand-in.ts";
import { saveHandIn } from "./shelf.ts";

const COMMANDS: Readonly<Record<string, (lobby: Lobby, rest: string) => void | Promise<void>>> = {
  map: (lobby) => lobby.showMap(),
  next: (lobby) => lobby.nextLevel(),
  level: async (lobby, number) => lobby.open((await lobby.pack()).open(Number(number) - 1)),
  "hand-in": async (lobby, name) => lobby.session.say(saveHandIn(handIn(await lobby.pack(), name))),
};

export const PACK_HELP = "In this pack, each on a line of its own: next, map, level NUMBER, hand-in YOUR NAME.";

/** It takes the whole line, since a name may have several words. */
export function packCommand(line: string): ((lobby: Lobby) => void | Promise<void>) | undefined {
  const [, word = "", rest = ""] = /^(\S+)\s*(.*)$/.exec(line.trim()) ?? [];
  const [, command] = Object.entries(COMMANDS).find(([name]) => name === word.toLowerCase()) ?? [];
  return command && ((lobby) => command(lobby, rest));
}
