// Runs a JavaScript bot by the protocol, as python/hosts/bot.py runs a Python one. It is sent views, and nothing else.

import { writeSync } from "node:fs";
import { type BotDice, type BotView, sortOf } from "../../bots/bot.ts";
import { defined, InputError } from "../../core/errors.ts";
import type { Tile } from "../../core/tile.ts";
import { describeError } from "../programs/blame.ts";
import { receiveLine, sendLine } from "../programs/channel.ts";
import { loadModule } from "../programs/module-player.ts";

interface SetUp {
  readonly type: "set-up";
  readonly dice: BotDice;
}

interface Position extends Pick<BotView, "events" | "actions"> {
  readonly type: "start" | "turn" | "end";
  readonly view: BotView;
}

const file = defined(process.argv[2]);
const exit = process.exit.bind(process);

function fail(error: unknown): never {
  sendLine(`!crash ${describeError(file, error).replaceAll("\n", " ")}`);
  return exit(1);
}

function spell(answer: unknown): string {
  if (typeof answer === "string" || typeof answer === "number") return String(answer).replaceAll("\n", " ");
  throw new InputError(`The bot returned ${sortOf(answer)}. Return one of view.actions.`);
}

async function serve(): Promise<void> {
  const player = await loadModule(file, { log: (text) => void writeSync(2, text), fail });
  sendLine("");
  const known: Tile[] = [];
  let settings = {};
  for (let line = receiveLine(); line !== undefined; line = receiveLine()) {
    const request: SetUp | Position = JSON.parse(line);
    if (request.type === "set-up") {
      await player.start(request.dice);
      sendLine("");
      continue;
    }
    const { type, view, events, actions = [] } = request;
    for (const tile of view.tiles) known[tile.at] = Object.freeze(tile);
    if (type === "start") settings = Object.freeze(view.settings);
    const whole = { ...view, settings, tiles: known.slice(0, view.width * view.height), events, actions };
    if (type === "end") await player.end(whole);
    sendLine(type === "end" ? "" : spell(await player.choose(whole)));
  }
}

await serve().catch(fail);
exit();
