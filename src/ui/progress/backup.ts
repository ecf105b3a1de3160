import { InputError, messageOf } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { readGame } from "../../file/read.ts";
import { parseResult } from "./results.ts";
import { parseSaved } from "./saves.ts";
import { seal, unseal, type Vault } from "./vault.ts";

/** Keys become file names, so they are plain. */
const KEY = /^(game|result|preference|aside)-[a-z\d-]{1,100}$/;
/** Years of results, or many games at the limit of actions. */
export const BACKUP_BYTES = 32 * 1024 * 1024;

/** All progress as one file, which the browser and the terminal both import. */
export function exportProgress(vault: Vault): string {
  const keys = vault.keys().filter((key) => KEY.test(key));
  const entries = Object.fromEntries(keys.flatMap((key) => [vault.read(key) ?? []].flat().map((text) => [key, text])));
  return seal({ goldmaze: "progress", entries });
}

/** Checks the whole file first, then adds what is new and overwrites nothing. Gives how many entries it added. */
export function importProgress(vault: Vault, backup: string): number {
  const entries = checkedEntries(backup);
  const have = new Set(vault.keys().map((key) => vault.read(key)));
  let added = 0;
  for (const [key, text] of entries) {
    const there = vault.read(key);
    const keepsBoth = key.startsWith("game") || key.startsWith("aside");
    if (keepsBoth ? have.has(text) : there !== null && !isBetterResult(key, text, there)) continue;
    if (!vault.write(keepsBoth ? vault.freeKey(key) : key, text)) {
      throw new InputError(
        `The import stopped part way (${vault.trouble}). Nothing was lost: make room and try again.`,
      );
    }
    added++;
  }
  return added;
}

/** The same game may have been lost here and then won there. */
function isBetterResult(key: string, text: string, there: string): boolean {
  return key.startsWith("result") && parseResult(text).won && there.includes('"won":false');
}

function checkedEntries(backup: string): [key: string, text: string][] {
  try {
    if (backup.length > BACKUP_BYTES) throw new Error("It is over the limit of 32 MB.");
    const { goldmaze, entries } = unseal(backup);
    if (goldmaze !== "progress" || typeof entries !== "object" || !entries) throw new Error("It holds no progress.");
    return Object.entries(entries).map(([key, text]) => {
      if (!KEY.test(key) || typeof text !== "string") throw new Error(`${quote(key)} is no entry of ours.`);
      if (key.startsWith("game")) readGame(parseSaved(text, key).file);
      if (key.startsWith("result")) parseResult(text);
      return [key, text];
    });
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is cut off, or is not a file that Export made." : messageOf(error);
    throw new InputError(`Nothing was imported. ${cause}`);
  }
}
