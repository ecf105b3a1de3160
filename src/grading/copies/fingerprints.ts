import type { Source } from "../programs/sources.ts";
import { statementsOf } from "./statements.ts";

export interface Fingerprint {
  readonly print: string;
  /** 1, or more for a long string such as a route. */
  readonly size: number;
  /** Its place in the source's text. */
  readonly at: number;
}

/** How many tokens to each side make up a token's setting. */
const REACH = 4;
const CHARACTERS_A_TOKEN = 8;

/**
 * A token's fingerprint is its setting within its statement, so moving or adding statements changes few of them.
 * A variable's also has the setting of its last use, which tells apart programs that only share their idioms.
 */
export function fingerprintsOf(source: Source): Fingerprint[] {
  const fingerprints: Fingerprint[] = [];
  const lastUses = new Map<string, string>();
  for (const statement of statementsOf(source)) {
    const texts = statement.map(({ text, scope }) => (scope === undefined ? text : "_"));
    for (const [place, { text, scope, at }] of statement.entries()) {
      const before = texts.slice(Math.max(0, place - REACH), place);
      const setting = `${before.join(" ")}\t${texts.slice(place, place + REACH + 1).join(" ")}`;
      if (scope === undefined) {
        fingerprints.push({ print: setting, size: Math.ceil(text.length / CHARACTERS_A_TOKEN), at });
      } else {
        const variable = `${scope} ${text}`;
        fingerprints.push({ print: `${setting}\t${lastUses.get(variable) ?? ""}`, size: 1, at });
        lastUses.set(variable, setting);
      }
    }
  }
  return fingerprints;
}
