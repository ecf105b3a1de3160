import { InputError, messageOf } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { readGame } from "../../file/read.ts";
import { parseResult, resultKey } from "./results.ts";
import { parseSaved, type Saved } from "./saves.ts";
import { seal, unseal, type Vault } from "./vault.ts";

/** Keys become file names, so they are plain. */
const KEY = /^(game|result|preference|aside)-[a-z\d-]{1,100}$/;
/** Years of results, or many games at the limit of actions. */
export const BACKUP_BYTES = 32 * 1024 * 1024;

/** Throws if this version cannot read the entry. */
function check(key: string, text: string): void {
  if (key.startsWith("game")) readGame(parseSaved(text, key).file);
  if (key.startsWith("result")) parseResult(text);
}

/** All progress as one file, which the browser and the terminal both import. */
export function exportProgress(vault: Vault): string {
  const keys = (): string[] => vault.keys().filter((key) => KEY.test(key));
  // Loading sets an unreadable entry aside, so that it travels along without spoiling the rest.
  for (const key of keys()) vault.load(key, (text) => check(key, text));
  return seal({ goldmaze: "progress", entries: Object.fromEntries(keys().map((key) => [key, vault.read(key) ?? ""])) });
}

/** Checks the whole file first, then adds what is new and loses nothing. Gives how many entries it added. */
export function importProgress(vault: Vault, backup: string): number {
  const news = checkedEntries(backup).filter(([key, text]) => isNew(vault, key, text));
  for (const [key, text] of news) {
    if (vault.write(key.startsWith("result") ? key : vault.freeKey(key), text)) continue;
    throw new InputError(`The import stopped part way (${vault.trouble}). Nothing was lost: make room and try again.`);
  }
  return news.length;
}

function isNew(vault: Vault, key: string, text: string): boolean {
  if (key.startsWith("game")) return isNewGame(vault, parseSaved(text, key));
  if (!key.startsWith("result")) return vault.read(key) === null;
  // The same game may have been lost here and then won there.
  const here = vault.load(key, parseResult);
  return !here || (!here.won && parseResult(text).won);
}

/** Not if it is here already, or has been played further or to its end here. */
function isNewGame(vault: Vault, { key, file }: Saved): boolean {
  const lineOf = (text: string): string => `${readGame(text).actions.join(" ")} `.trimStart();
  const copies = vault.loadAll("game", parseSaved).filter((saved) => saved.key.startsWith(key));
  if (copies.length === 0) return vault.read(resultKey(key)) === null;
  return !copies.some((copy) => lineOf(copy.file).startsWith(lineOf(file)));
}

function checkedEntries(backup: string): [key: string, text: string][] {
  try {
    if (backup.length > BACKUP_BYTES) throw new Error("It is over the limit of 32 MB.");
    const { goldmaze, entries } = unseal(backup);
    if (goldmaze !== "progress" || typeof entries !== "object" || !entries) throw new Error("It holds no progress.");
    return Object.entries(entries).map(([key, text]) => {
      if (!KEY.test(key) || typeof text !== "string") throw new Error(`${quote(key)} is no entry of ours.`);
      check(key, text);
      return [key, text];
    });
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is cut off, or is not a file that Export made." : messageOf(error);
    throw new InputError(`Nothing was imported. ${cause}`);
  }
}
