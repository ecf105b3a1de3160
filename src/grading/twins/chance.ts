// All the chance in a twin comes from here. A student may learn a twin's board and seed, and must learn no more from them.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView, utf8ToBytes } from "@noble/hashes/utils.js";
import { pickUp, type Roll } from "../../core/dice.ts";
import { levelKey } from "../../core/fingerprint.ts";
import type { Level } from "../../core/mode.ts";

const SEED_BYTES = 8;

/** The dice that make a level's nth twin, and the seed that it is played with. */
export function chanceFor(key: string, level: Level, nth: number): { roll: Roll; seed: string } {
  const digest = hmac(sha256, utf8ToBytes(key), utf8ToBytes(`${levelKey(level)} ${nth}`));
  // The dice take the first half of the digest, and the seed comes from the other.
  const dice = [0, 4, 8, 12].map((offset) => createView(digest).getInt32(offset));
  return { roll: pickUp(dice).roll, seed: bytesToHex(digest.slice(-SEED_BYTES)) };
}
