import { messageOf } from "../../core/errors.ts";

/** Where a front end keeps text: the browser's storage, or a folder. Any call may throw; a write is all or nothing. */
export interface Store {
  keys(): string[];
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
  rename(key: string, to: string): void;
}

const VERSION = 1;

/** JSON, so that an entry which was cut off cannot pass for a shorter one. */
export function seal(value: object): string {
  return JSON.stringify({ version: VERSION, ...value });
}

export function unseal(text: string): Readonly<Record<string, unknown>> {
  const value: Record<string, unknown> | null = JSON.parse(text);
  if (value?.version !== VERSION) throw new Error("It is not from this version of Goldmaze.");
  return value;
}

/**
 * A store that never throws and never overwrites what it cannot read. Each game and each result has a key of its own,
 * so two tabs or terminals have no shared record to overwrite.
 */
export class Vault {
  /** Why nothing is being saved, while that is so. */
  trouble: string | null = null;
  /** How many unreadable entries were set aside since the start. */
  setAside = 0;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  keys(): string[] {
    return this.#attempt(() => this.#store.keys()) ?? [];
  }

  read(key: string): string | null {
    return this.#attempt(() => this.#store.read(key)) ?? null;
  }

  write(key: string, text: string): boolean {
    this.trouble = null;
    this.#attempt(() => this.#store.write(key, text));
    return this.trouble === null;
  }

  remove(key: string): void {
    this.#attempt(() => this.#store.remove(key));
  }

  /** The entry as `parse` reads it. If `parse` throws, the entry is set aside whole. */
  load<T>(key: string, parse: (text: string) => T): T | undefined {
    const text = this.read(key);
    if (text === null) return undefined;
    try {
      return parse(text);
    } catch {
      this.#attempt(() => {
        this.#store.rename(key, this.freeKey(`aside-${key}`));
        this.setAside++;
      });
      return undefined;
    }
  }

  loadAll<T>(kind: string, parse: (text: string, key: string) => T): T[] {
    const keys = this.keys().filter((key) => key.startsWith(`${kind}-`));
    return keys.flatMap((key) => this.load(key, (text) => parse(text, key)) ?? []);
  }

  freeKey(wanted: string): string {
    let key = wanted;
    for (let nth = 2; this.read(key) !== null; nth++) key = `${wanted}-${nth}`;
    return key;
  }

  #attempt<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      this.trouble = messageOf(error);
      return undefined;
    }
  }
}
