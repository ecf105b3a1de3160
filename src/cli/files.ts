import { createReadStream, existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { LIMITS } from "../core/limits.ts";
import type { Mode } from "../core/mode.ts";
import { printable, quote, suggestion } from "../core/text.ts";
import { fileIn, isLink } from "../file/link.ts";
import { readGame } from "../file/read.ts";
import { isModeName, MODES, modeNamed, type Wishes } from "../modes/index.ts";
import { type GameOptions, wishesOf, withGameOptions, withJson } from "./options.ts";
import { complain, print, printJson } from "./output.ts";

/** The bytes of a file, or of standard input for "-". It stops just past `most`, so an endless one costs nothing. */
export async function readBytes(file: string, most: number = LIMITS.bytes): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return Buffer.concat(chunks);
}

/** The game in a file, a link or standard input. */
export async function loadGame(file: string, wishes: Wishes = {}): Promise<Game> {
  return readGame(fileIn(isLink(file) ? file : await readBytes(file)), wishes);
}

/** For a MODE|FILE argument: the mode that it names, or undefined if it is a file. */
export function modeArgument(word: string): Mode | undefined {
  if (isModeName(word.toLowerCase())) return modeNamed(word);
  if (word === "-" || isLink(word) || existsSync(word)) return undefined;
  throw new InputError(`${quote(word)} is neither a game nor a file. ${suggestion(word, Object.keys(MODES))}`);
}

export interface Report {
  readonly json: object;
  readonly text: string;
}

/** A command that reports on each of several files. A bad one is named, and the rest still run. */
export function forEachFile<Options extends GameOptions>(
  command: Command,
  report: (game: Game, options: Options) => Report,
): void {
  withJson(withGameOptions(command))
    .argument("<file...>", "game files or links; - is standard input")
    .action(async (files: string[], options: Options) => {
      for (const file of files) {
        const label = isLink(file) ? "link" : file;
        try {
          const { json, text } = report(await loadGame(file, wishesOf(options)), options);
          if (options.json) printJson(json);
          else print(files.length > 1 ? `== ${printable(label)}\n${text}\n` : text);
        } catch (error) {
          complain(error, label);
        }
      }
    });
}
