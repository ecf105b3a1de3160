// All the chance in a twin comes from here. A student may learn a twin's board and seed, and must learn no more from them.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView, utf8ToBytes } from "@noble/hashes/utils.js";
import { pickUp, type Roll } from "../../core/dice.ts";
import type { Level } from "../../core/mode.ts";
import { changesIn } from "../../core/settings.ts";
import { layoutOf, placementOf } from "./layout.ts";

const SEED_BYTES = 8;

/** The dice that make a level's nth twin, and the seed that it is played with. */
export function chanceFor(key: string, level: Level, nth: number): { roll: Roll; seed: string } {
  const { mode, settings } = level;
  const rules = Object.entries(changesIn(mode.settings, settings)).filter(([name]) => !mode.settings[name]?.dealsOnly);
  const name = JSON.stringify([mode.name, rules.sort(), placementOf(layoutOf(level)), nth]);
  const digest = hmac(sha256, utf8ToBytes(key), utf8ToBytes(name));
  // The dice take the first half of the digest, and the seed comes from the other.
  const dice = [0, 4, 8, 12].map((offset) => createView(digest).getInt32(offset));
  return { roll: pickUp(dice).roll, seed: bytesToHex(digest.slice(-SEED_BYTES)) };
}
