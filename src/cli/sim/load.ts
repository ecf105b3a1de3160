// Finding a bot, and saying where it went wrong.

import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Bot } from "../../bots/bot.ts";
import { BOTS } from "../../bots/built-in.ts";
import { InputError } from "../../core/errors.ts";
import { quote, suggestion } from "../../core/text.ts";

const OUR_CODE = new URL("../..", import.meta.url).href;
const LONGEST_CAUSE = 300;

export function builtInBot(name: string): Bot | undefined {
  return Object.entries(BOTS).find(([known]) => known === name.toLowerCase())?.[1];
}

export function checkBotExists(name: string): void {
  if (builtInBot(name) || statSync(name, { throwIfNoEntry: false })?.isFile()) return;
  throw new InputError(`${quote(name)} is neither a built-in bot nor a file. ${suggestion(name, Object.keys(BOTS))}`);
}

export async function importBot(file: string): Promise<Bot> {
  const { default: bot } = await import(pathToFileURL(file).href);
  if (typeof bot === "function") return bot;
  throw new InputError('Its default export is no function. Try: export default (roll) => (view) => "N";');
}

/** "bot.js:3: TypeError: …", or with the bot's name alone if no line of it is to blame. */
export function describeFault(error: unknown, bot: string): string {
  if (!(error instanceof Error)) return `${bot}: The bot threw ${inspect(error).slice(0, LONGEST_CAUSE)}.`;
  const cause = error instanceof InputError ? error.message : `${error.name}: ${error.message}`;
  const place = lineInStack(String(error.stack)) ?? (error instanceof SyntaxError ? lineOfBadSyntax(bot) : undefined);
  return `${place ?? bot}: ${cause.slice(0, LONGEST_CAUSE)}`;
}

/** The innermost line that is neither ours, Node's nor a package's. An ES module has an address; others have a path. */
function lineInStack(stack: string): string | undefined {
  for (const [, where = "", line] of stack.matchAll(/(file:\/\/\S+?|(?<=[( ])\/.+?):(\d+)(?::\d+\)?)?$/gm)) {
    if (where.startsWith(OUR_CODE) || where.includes("/node_modules/")) continue;
    return `${relative("", where.startsWith("file:") ? fileURLToPath(where) : where)}:${line}`;
  }
  return undefined;
}

/** A failed import does not say where the bad syntax is, but Node's own checker does. */
function lineOfBadSyntax(file: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], {
    input: readFileSync(file),
    encoding: "utf8",
  });
  const line = /^\[stdin\]:(\d+)$/m.exec(stderr)?.[1];
  return line && `${file}:${line}`;
}
