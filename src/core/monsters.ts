/**
 * The monsters of Battle for Gold and Delve. In a game file, `guard` is one on gold and `stray` one without.
 * A new row here is a new kind in Battle for Gold, with its settings and its symbols.
 */
export const MONSTERS = {
  little: { name: "little monster", damage: 10, strikes: 1, guard: "L", stray: "1" },
  bad: { name: "really bad monster", damage: 25, strikes: 2, guard: "R", stray: "2" },
} as const;

export type Kind = keyof typeof MONSTERS;
export const KINDS = Object.keys(MONSTERS) as Kind[];

/** The maze has a breed of its own. */
export type Breed = Kind | "maze";

export interface Strength {
  /** What each of its hits costs, before any shield. */
  readonly damage: number;
  /** Strikes still needed to kill it. */
  readonly strikes: number;
}

/** The maze draws a monster's strength only as its fight begins. */
export const UNDRAWN: Strength = { damage: 0, strikes: 0 };

export interface Monster extends Strength {
  readonly kind: Breed;
  readonly wounded: boolean;
  readonly asleep: boolean;
}

export function monsterName(kind: Breed): string {
  return kind === "maze" ? "monster" : MONSTERS[kind].name;
}

/** "little", "really bad" */
export function shortName(kind: Breed): string {
  return monsterName(kind).replace(" monster", "");
}

/** A monster as it starts: awake and unhurt. */
export function spawn(kind: Breed, { damage, strikes }: Strength): Monster {
  return Object.freeze({ kind, damage, strikes, wounded: false, asleep: false });
}
