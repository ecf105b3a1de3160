// Does the player's damage matter? A monster may grow with the player, so many pairs of health and damage are tried.
//
// Say that for one of these healths, a stronger blow raises the chance of ending above some health by 1 in 5. Then 100
// sets of dice that repeat all hide that with a chance under (4/5)^100, which is 3e-10. With other dice, the two shares
// are compared after up to 1,500 fights each, when a lead of √(14/1500) passes. By Hoeffding's bound, the lead falls
// short of that with a chance under exp(-1500 × (1/5 - √(14/1500))²), which is 1.1e-7.
//
// A monster as strong as the player is beaten only after a right guess, which may be 1 in 101. Of 7,000 fights, the
// strongest blow then wins about 69 at once, and 29 pass. It wins fewer with a chance of 2e-8.
//
// Say that a player with a blow of 1 who strikes first is still hurt in 1 fight of 5, at one of these healths. Then 70
// sets of dice all hide that with a chance under (4/5)^70, which is 1.7e-7.

import type { Failure } from "../check.ts";
import { type Arena, healthLeft } from "./arena.ts";
import { type Move, type Player, survivesHurt } from "./move.ts";

const HEALTHS = [4, 30, 300];
const DAMAGES = [1, 2, 10, 999];
/** Two of those pairs, which differ most. */
const WEAKEST: Player = [30, 1];
const STRONGEST: Player = [30, 999];

const SAME_DICE = { batch: 10, batches: 10, isBetter: doesBetterOnce };
const BY_COUNTS = { batch: 100, batches: 60, isBetter: doesBetterOften };
export const FIGHTS_A_PAIR = 1500;
/** Two players who do equally well pass one comparison with a chance of about exp(-14), which is 1 in a million. */
export const SURPRISE = 14;

/** `proof` is a fight that the player began, if one is known. Some monsters can be beaten in no other way. */
export async function tryBlows(arena: Arena, proof: Move | undefined): Promise<Failure | undefined> {
  if ((await showsInSomePair(arena, proof)) || (await showsAfterRightGuesses(arena))) return undefined;
  const fightsOf = (player: Player): Move[] =>
    arena.moves.filter((move) => String(move.playerBefore) === String(player) && survivesHurt(move));
  const [weak] = fightsOf(WEAKEST);
  const strong = weak && fightsOf(STRONGEST).find((fight) => healthLeft(fight) === healthLeft(weak));
  return {
    problem:
      "A stronger blow did no better than a weaker one, at any health. Give the monster health, and take the attacker's damage off the other's health, in turn, until one of them has none left.",
    examples: weak && strong ? [weak.call, strong.call] : [],
    due: "more health left after stronger blows",
  };
}

async function showsInSomePair(arena: Arena, proof: Move | undefined): Promise<boolean> {
  const { batch, batches, isBetter } = arena.isRepeatable ? SAME_DICE : BY_COUNTS;
  const guess = Number(proof?.call.lastAnswer ?? 1);
  const table = HEALTHS.map((health) => DAMAGES.map((damage) => ({ health, damage, fights: [] as Move[] })));

  for (let nth = 0; nth < batches && arena.hasFights; nth++) {
    const allDice = Array.from({ length: batch }, (_, place) => arena.nthDice(nth * batch + place));
    if (proof && nth === 0) allDice.push(proof.call.dice);
    const lucks = allDice.map((dice) => ({ dice, guess }));
    for (const row of table) {
      for (const { health, damage, fights } of row) {
        if (fights.length < FIGHTS_A_PAIR) fights.push(...(await arena.fight([health, damage], lucks)));
      }
      const weaker = (place: number): Move[][] => row.slice(0, place).map(({ fights }) => fights);
      if (row.some(({ fights }, place) => weaker(place).some((weak) => isBetter(fights, weak)))) return true;
    }
  }
  return false;
}

function doesBetterOnce(strong: readonly Move[], weak: readonly Move[]): boolean {
  const byDice = new Map(weak.map((fight) => [fight.call.dice, healthLeft(fight)]));
  return strong.some((fight) => healthLeft(fight) > (byDice.get(fight.call.dice) ?? Number.POSITIVE_INFINITY));
}

/** Smirnov's test: is there a health above which the stronger player ends far more often? */
function doesBetterOften(strong: readonly Move[], weak: readonly Move[]): boolean {
  const steps = [
    ...strong.map((fight) => ({ health: healthLeft(fight), share: 1 / strong.length })),
    ...weak.map((fight) => ({ health: healthLeft(fight), share: -1 / weak.length })),
  ];
  // Among equal healths the weak come first, so that a tie never makes a lead.
  steps.sort((a, b) => b.health - a.health || a.share - b.share);
  const needed = Math.sqrt((SURPRISE * (1 / strong.length + 1 / weak.length)) / 2);
  let lead = 0;
  return steps.some(({ share }) => {
    lead += share;
    return lead > needed;
  });
}

/** Smirnov's test is blind to rare wins, so this counts those in which the player is not hurt at all. */
async function showsAfterRightGuesses(arena: Arena): Promise<boolean> {
  const weak = { fights: 0, wins: 0 };
  const strong = { fights: 0, wins: 0 };
  // With dice that repeat, the proof's own dice and guess have shown all that this could.
  for await (const fights of arena.rounds(arena.isRepeatable ? [] : [WEAKEST, STRONGEST])) {
    for (const fight of fights) {
      const tally = fight.playerBefore === STRONGEST ? strong : weak;
      tally.fights++;
      tally.wins += Number(healthLeft(fight) >= fight.playerBefore[0]);
    }
    const expected = (weak.wins * strong.fights) / weak.fights;
    if (strong.wins - expected > Math.sqrt(2 * SURPRISE * (strong.wins + expected))) return true;
  }
  return false;
}

/** Finds a right guess that wins outright. A monster that is struck first must still hurt a weak player now and then. */
export async function tryStrikingBack(arena: Arena): Promise<Failure | undefined> {
  let unhurt: Move | undefined;
  for await (const fights of arena.rounds(arena.isRepeatable ? HEALTHS.map((health) => [health, 1]) : [])) {
    if (fights.length === 0) continue;
    unhurt = fights.find((fight) => healthLeft(fight) >= fight.playerBefore[0]);
    if (!unhurt) return undefined;
  }
  return (
    unhurt && {
      problem:
        "After a right guess the player was never hurt, even with a damage of 1. A right guess gives only the first blow. Then the two strike in turn, until one has no health left.",
      examples: [unhurt.call],
      due: "a blow from a monster that survives the first",
    }
  );
}

/** With so weak a player, only a fight that has no blows is won by some guess whatever the dice. */
export async function isSettledByGuess(arena: Arena): Promise<boolean> {
  if (!arena.isRepeatable) return false;
  for await (const fights of arena.rounds([[1, 1]])) {
    if (fights.length > 0 && fights.every((fight) => healthLeft(fight) === 0)) return false;
  }
  return true;
}
