// Does the guess decide who strikes first? Against most monsters a player of [1, 999] wins just the fights in which it
// strikes first, and one of [999, 999] comes out of just those unhurt.
//
// Say that the first strike pays one of the two in half of all fights. With dice that repeat, each set of them then
// gives a proof, or one of two halves of a proof, with a chance of 1 in 4, even if the nearer guess or a range decides.
// So 70 sets give none with a chance under 2 × (3/4)^70, which is 4e-9. With other dice, at least 1 guess in 101 is
// right, so 7,000 fights show no first strike with a chance under (1 - 1/202)^7000, which is 1e-15.

import type { Failure } from "../check.ts";
import { type Arena, healthLeft } from "./arena.ts";
import type { Move, Player } from "./move.ts";
import { STRONG } from "./moves.ts";

const PLAYERS: readonly Player[] = [[1, 999], STRONG];

const ADVICE =
  "A right guess must let the player strike first, and a wrong one the monster. The guess comes as text, so turn it into a number before you compare it.";

/** Either a fight in which the guess paid, or what is wrong. */
export type FirstStrike =
  { readonly proof: Move; readonly failure?: never } | { readonly proof?: never; readonly failure: Failure };

export function tryFirstStrike(arena: Arena): Promise<FirstStrike> {
  return arena.isRepeatable ? bySameDice(arena) : byCounts(arena);
}

async function bySameDice(arena: Arena): Promise<FirstStrike> {
  let example: Move | undefined;
  let backwards: Failure | undefined;
  let favoured: string | undefined;
  for await (const fights of arena.rounds(PLAYERS)) {
    const most = Math.max(...fights.map(healthLeft));
    const best = fights.filter((fight) => healthLeft(fight) === most);
    const rest = fights.filter((fight) => healthLeft(fight) < most);
    const [proof] = best;
    const [worse] = rest;
    example ??= proof;
    if (!proof || !worse) continue;

    const guesses = guessesIn(best);
    if (guesses.length === 1) return { proof };
    if (guessesIn(rest).length === 1) {
      const problem =
        "With the same dice, one guess did worse than all the others. It is the right guess that lets the player strike first: is your test the wrong way round?";
      backwards ??= { problem, examples: [worse.call, proof.call], due: "one guess that does better than the others" };
      continue;
    }
    // If the same several guesses always do best, they may only be those that are in range.
    favoured ??= String(guesses);
    if (favoured !== String(guesses)) return { proof };
  }
  const problem = `Each fight was played with the same dice and every guess from 0 to 100, and no one guess did better than the others. ${ADVICE}`;
  const examples = example ? [example.call] : [];
  return { failure: backwards ?? { problem, examples, due: "one guess that does better than the others" } };
}

/** A guess that was refused counts as the one that was taken in its place. */
function guessesIn(fights: readonly Move[]): unknown[] {
  return [...new Set(fights.map(({ call }) => call.lastAnswer))];
}

async function byCounts(arena: Arena): Promise<FirstStrike> {
  let unhurt: Move | undefined;
  let hurt: Move | undefined;
  let count = 0;
  for await (const fights of arena.rounds(PLAYERS)) {
    count += fights.length;
    unhurt ??= fights.find((fight) => healthLeft(fight) >= fight.playerBefore[0]);
    hurt ??= fights.find((fight) => healthLeft(fight) < fight.playerBefore[0]);
    if (unhurt && hurt) return { proof: unhurt };
  }
  const example = unhurt ?? hurt;
  const problem = `In ${count} fights, with every guess from 0 to 100, a player whose blow is 999 was ${unhurt ? "never" : "always"} hurt. ${ADVICE}`;
  return {
    failure: {
      problem,
      examples: example ? [example.call] : [],
      due: "no harm after a right guess, and harm after a wrong one",
    },
  };
}
